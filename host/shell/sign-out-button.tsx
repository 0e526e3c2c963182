import { useState, type ReactElement } from 'react';
import { signOut } from '../../src/contract/accounts/sessions';
import { useAction, useOutbox, useRuntime, useSend } from '../../src/runtime';
import { ConfirmDialog } from '../../src/ui/dialog';
import { LogOut } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useHost } from '../context';
import { urlOf } from '../routing/urls';
import { messages } from './messages';

/** Asks first where signing out would strand unsent work, or the user could not sign in again. */
export function SignOutButton(): ReactElement {
  const t = useMessages(messages);
  const { session, router } = useHost();
  const { packs } = useRuntime().connection;
  const send = useSend();
  const unsent = useOutbox(({ items }) => items?.length) ?? 0;
  const isOffline = Boolean(useOutbox(({ unreachable }) => unreachable));
  const [asking, setAsking] = useState(false);

  const leave = useAction(async () => {
    // With no connection the token cannot be revoked, but this device must still forget it.
    await send(signOut, { pushToken: 'none' }).catch(() => undefined);
    await packs?.clear().catch(() => undefined);
    session.end();
    router.open(urlOf({ to: 'sign-in' }), { replace: true, force: true });
  });
  const begin = (): void => (unsent > 0 || isOffline ? setAsking(true) : leave.run());

  return (
    <>
      <button type="button" className="menu-item" onClick={() => router.confirmLeaving(begin)}>
        <LogOut />
        {t('signOut')}
      </button>
      {asking && (
        <ConfirmDialog
          title={t('signOutTitle')}
          confirmLabel={t('signOutAnyway')}
          busy={leave.busy}
          onConfirm={leave.run}
          onClose={() => setAsking(false)}
        >
          {unsent > 0 && <p>{t('unsentStays', { count: unsent })}</p>}
          {isOffline && <p>{t('signOutOffline')}</p>}
        </ConfirmDialog>
      )}
    </>
  );
}
