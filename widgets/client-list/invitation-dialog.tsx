import { useState, type ReactElement } from 'react';
import { getClient, type Client } from '../../src/contract/farms/clients';
import { inviteContact } from '../../src/contract/farms/prospects';
import { common } from '../../src/i18n/common';
import { MailNotice } from '../../src/parts/link-mail/mail-notice';
import { Loaded, useAction, useQuery, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

export interface InvitationDialogProps {
  clientId: string;
  /** An earlier email of the contact's, whose holder has accepted and so keeps their access. */
  formerEmail?: string;
  onClose: () => void;
}

function InvitationText({ client: { email, invitation } }: { client: Client }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const time = invitation.link ? format.dateTime(invitation.link.expiresAt) : '';
  return <p>{email ? t(`invitation.${invitation.status}`, { email, time }) : t('noEmail')}</p>;
}

/** Shows where the contact's invitation stands, and sends it or sends it again. */
export function InvitationDialog({
  clientId,
  formerEmail,
  onClose,
}: InvitationDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const query = useQuery(getClient, { clientId });
  const [isTaken, setTaken] = useState(false);
  const invite = useAction(async () =>
    setTaken(!(await send(inviteContact, { clientId })).invited),
  );

  return (
    <Dialog title={t('invitation')} onClose={onClose}>
      <Loaded query={query}>
        {({ client }) => {
          const {
            email,
            invitation: { status, link },
          } = client;
          const isSettled = status === 'accepted' || status === 'deactivated';
          return (
            <>
              <InvitationText client={client} />
              <MailNotice mail={link?.mail} email={email} reload={query.retry} />
              {isTaken && <Notice tone="warning">{t('emailTaken', { email })}</Notice>}
              {formerEmail && (
                <Notice tone="warning">{t('formerKeepsAccess', { email: formerEmail })}</Notice>
              )}
              <DialogActions>
                <Button onClick={onClose}>
                  {status === 'none' && email ? t('notNow') : c('back')}
                </Button>
                {email && !isSettled && (
                  <Button variant="primary" busy={invite.busy} onClick={() => invite.run()}>
                    {t(status === 'none' ? 'invite' : 'inviteAgain')}
                  </Button>
                )}
              </DialogActions>
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
