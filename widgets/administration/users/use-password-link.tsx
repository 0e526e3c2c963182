import { useState, type ReactElement } from 'react';
import {
  createPasswordLink,
  getUser,
  type ManagedUser,
} from '../../../src/contract/accounts/users';
import { fullName } from '../../../src/domain/text';
import { CopyBlock } from '../../../src/parts/copy-block';
import { MailNotice } from '../../../src/parts/link-mail/mail-notice';
import { useAction, useQuery, useSend } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';
import { useUserMailAlert } from './use-user-mail-alert';

interface Issued {
  user: ManagedUser;
  url: string;
  mailed: boolean;
  expiresAt: string;
}

function LinkDialog({ issued, onClose }: { issued: Issued; onClose: () => void }): ReactElement {
  const { user, url, mailed, expiresAt } = issued;
  const t = useMessages(messages);
  const format = useFormat();
  const { data, retry } = useQuery(getUser, mailed ? { userId: user._id } : null);
  return (
    <Dialog title={t('linkFor', { name: fullName(user) })} onClose={onClose}>
      <MailNotice mail={data?.user.link?.mail} email={user.email} reload={retry} />
      <p>{mailed ? t('linkMailed') : t('linkByHand', { email: user.email })}</p>
      <CopyBlock label={t('link')} text={url} />
      <p className="muted small">{t('linkLasts', { time: format.dateTime(expiresAt) })}</p>
    </Dialog>
  );
}

/** Makes a new invitation or password link, and shows it where the server lets it be copied. */
export function usePasswordLink(): {
  create: (user: ManagedUser) => void;
  dialog: ReactElement | null;
} {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const alertOfMail = useUserMailAlert();
  const [issued, setIssued] = useState<Issued | null>(null);
  const { run } = useAction(async (user: ManagedUser) => {
    const { url, ...link } = await send(createPasswordLink, { userId: user._id });
    if (url) setIssued({ ...link, user, url });
    else {
      notify('info', t('linkMade'));
      alertOfMail(user);
    }
  });
  return {
    create: run,
    dialog: issued && <LinkDialog issued={issued} onClose={() => setIssued(null)} />,
  };
}
