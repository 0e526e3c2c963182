import type { ReactElement } from 'react';
import type { Progress } from '../../domain/planner';
import { Badge, type Tone } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { planningWords } from './messages';

const TONES: Record<Progress, Tone> = {
  unplanned: 'neutral',
  planned: 'info',
  underWay: 'warning',
  late: 'danger',
  inaccessible: 'danger',
  done: 'good',
};

export function ProgressBadge({ progress }: { progress: Progress }): ReactElement {
  return <Badge tone={TONES[progress]}>{useMessages(planningWords)(`progress.${progress}`)}</Badge>;
}
