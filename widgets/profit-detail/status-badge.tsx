import type { ReactElement } from 'react';
import type { ProtocolStatus } from '../../src/domain/protocol-status';
import { proposalWords } from '../../src/i18n/proposals';
import { Badge, type Tone } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';

const TONES: Record<ProtocolStatus, Tone> = {
  NEW: 'info',
  PROPOSAL: 'warning',
  ACCEPTED: 'good',
  FINISHED: 'neutral',
};

export function ProtocolBadge({ status }: { status: ProtocolStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{useMessages(proposalWords)(`status.${status}`)}</Badge>;
}
