import type { ReactElement } from 'react';
import { isPoorFix } from '../../domain/guidance';
import { sampleWords } from '../../i18n/samples';
import { Badge } from '../../ui/feedback';
import { useMessages } from '../../ui/language';

export function PoorFixBadge({ accuracy }: { accuracy?: number | null }): ReactElement | null {
  const s = useMessages(sampleWords);
  return isPoorFix(accuracy) ? <Badge tone="warning">{s('poorPosition')}</Badge> : null;
}
