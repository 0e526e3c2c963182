import type { ReactElement } from 'react';
import type { AreaStatus } from '../domain/areas';
import type { SampleStatus } from '../domain/sample-status';
import { vocabulary } from '../i18n/vocabulary';
import { Badge, type Tone } from '../ui/feedback';
import { useMessages } from '../ui/language';

const AREA_TONES: Record<AreaStatus, Tone> = {
  NOT_ASSIGNED: 'neutral',
  NOT_STARTED: 'info',
  LAYOUT: 'warning',
  IN_PROGRESS: 'warning',
  VALIDATION_PENDING: 'warning',
  // Green is for a good result, and a field that was merely sampled has none yet.
  COMPLETED: 'neutral',
  VALIDATED: 'neutral',
  INACCESSIBLE: 'danger',
  NOT_VALID: 'danger',
};

const SAMPLE_TONES: Partial<Record<SampleStatus, Tone>> = {
  NOT_STARTED: 'neutral',
  IN_PROGRESS: 'warning',
  CANCELLED: 'neutral',
  REJECTED: 'danger',
};

export function AreaStatusBadge({ status }: { status: AreaStatus }): ReactElement {
  const word = useMessages(vocabulary);
  return <Badge tone={AREA_TONES[status]}>{word(`areaStatus.${status}`)}</Badge>;
}

export function SampleStatusBadge({ status }: { status: SampleStatus }): ReactElement {
  const word = useMessages(vocabulary);
  const tone = SAMPLE_TONES[status] ?? 'info';
  return <Badge tone={tone}>{word(`sampleStatus.${status}`)}</Badge>;
}
