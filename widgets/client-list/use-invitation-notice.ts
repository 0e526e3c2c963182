import { getClient, type Client } from '../../src/contract/farms/clients';
import { useMailAlert } from '../../src/parts/link-mail/mail-notice';
import { useAccess, useSend } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

const WARNING_MS = 10_000;

/** Says that a client was saved, and then what becomes of the invitation that this called for. */
export function useInvitationNotice(): (client: Client, saved?: 'clientUpdated') => void {
  const t = useMessages(messages);
  const notify = useNotify();
  const { can } = useAccess();
  const send = useSend();
  const alertOfMail = useMailAlert();
  return ({ _id: clientId, email, invitation }, saved) => {
    const done = t(saved ?? 'clientCreated');
    if (!can('inviteContacts')) return notify('info', `${done}. ${t('cannotInvite')}`, WARNING_MS);
    if (invitation.status !== 'pending') {
      const why = email ? t('emailTaken', { email }) : t('noEmail');
      return notify('warning', `${done}. ${why}`, WARNING_MS);
    }
    notify('good', done);
    alertOfMail(async () => {
      const { client } = await send(getClient, { clientId });
      return { email: client.email, mail: client.invitation.link?.mail };
    });
  };
}
