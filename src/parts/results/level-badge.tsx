import type { ReactElement } from 'react';
import { levelTone } from '../../domain/readings/findings';
import type { Reading } from '../../domain/readings/reading';
import { Badge } from '../../ui/feedback';
import { usePhrases } from './use-phrases';

export function LevelBadge({
  reading,
}: {
  reading: Pick<Reading, 'test' | 'kind' | 'level' | 'interpretation'>;
}): ReactElement | null {
  const level = usePhrases().level(reading);
  return level ? <Badge tone={levelTone(reading)}>{level}</Badge> : null;
}
