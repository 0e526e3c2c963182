import type { ReactElement } from 'react';
import type { LinkState } from '../../contract/accounts/passwords';
import { isUndelivered } from '../../domain/invitations';
import { Badge } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

interface LinkBadgeProps {
  link: LinkState | null;
  /** The person has not accepted their invitation yet. */
  isInvited: boolean;
}

export function LinkBadge({ link, isInvited }: LinkBadgeProps): ReactElement | null {
  const t = useMessages(messages);
  if (isUndelivered(link?.mail)) return <Badge tone="danger">{t('undelivered')}</Badge>;
  if (!isInvited) return null;
  return <Badge tone={link ? 'info' : 'warning'}>{t(link ? 'invited' : 'expired')}</Badge>;
}
