import { useRef, useState, type ReactElement } from 'react';
import { createPasswordLink, type ManagedUser } from '../../../src/contract/users';
import { fullName } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { useAction, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { TextField } from '../../../src/ui/fields';
import { Copy } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';

interface Issued {
  user: ManagedUser;
  url: string;
  mailed: boolean;
  expiresAt: string;
}

function LinkDialog({ issued, onClose }: { issued: Issued; onClose: () => void }): ReactElement {
  const { user, url, mailed, expiresAt } = issued;
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const input = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState<'copied' | 'copyByHand'>();

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setNote('copied');
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      setNote('copyByHand');
    }
  }
  return (
    <Dialog title={t('linkFor', { name: fullName(user) })} onClose={onClose}>
      <p>{t(mailed ? 'linkMailed' : 'linkByHand', { email: user.email })}</p>
      <TextField
        ref={input}
        label={t('link')}
        hint={t('linkLasts', { time: format.dateTime(expiresAt) })}
        value={url}
        readOnly
        onChange={() => undefined}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p role="status">{note && t(note)}</p>
      <DialogActions>
        <Button onClick={onClose}>{c('close')}</Button>
        <Button variant="primary" icon={Copy} onClick={() => void copy()}>
          {t('copyLink')}
        </Button>
      </DialogActions>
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
  const [issued, setIssued] = useState<Issued | null>(null);
  const { run } = useAction(async (user: ManagedUser) => {
    const { url, ...link } = await send(createPasswordLink, { userId: user._id });
    if (url) setIssued({ ...link, user, url });
    else notify('good', t('mailedTo', { email: user.email }));
  });
  return {
    create: run,
    dialog: issued && <LinkDialog issued={issued} onClose={() => setIssued(null)} />,
  };
}
