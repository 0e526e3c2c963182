import type { ReactElement } from 'react';
import type { ProjectStatus } from '../../src/domain/projects';
import { Badge, type Tone } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

const TONES: Record<ProjectStatus, Tone> = {
  NEW: 'neutral',
  PROCESSING: 'info',
  IN_REVIEW: 'warning',
  IN_PROGRESS: 'info',
  COMPLETED: 'good',
  ACCEPTED: 'good',
};

export function ProjectBadge({ status }: { status: ProjectStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{useMessages(messages)(`status.${status}`)}</Badge>;
}
