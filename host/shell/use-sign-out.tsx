import { useState, type ReactElement } from 'react';
import { signOut as signOutCall } from '../../src/contract/accounts/sessions';
import { useAction, useOutbox, useRuntime, useSend } from '../../src/runtime';
import { ConfirmDialog } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import { useHost } from '../context';
import { urlOf } from '../routing/urls';
import { messages } from './messages';

/** Asks first where signing out would strand unsent work, or the user could not sign in again. `email` is who logs in next. */
export function useSignOut(): { signOut: (email?: string) => void; question: ReactElement | null } {
  const t = useMessages(messages);
  const { session, router } = useHost();
  const { packs } = useRuntime().connection;
  const send = useSend();
  const unsent = useOutbox(({ items }) => items?.length) ?? 0;
  const isOffline = Boolean(useOutbox(({ unreachable }) => unreachable));
  const [asking, setAsking] = useState<{ email?: string } | null>(null);

  const leave = useAction(async (email?: string) => {
    // With no connection the token cannot be revoked, but this device must still forget it.
    await send(signOutCall, { pushToken: 'none' }).catch(() => undefined);
    await packs?.clear().catch(() => undefined);
    session.end();
    router.open(urlOf({ to: 'sign-in', email }), { replace: true, force: true });
  });

  return {
    signOut: (email) => (unsent > 0 || isOffline ? setAsking({ email }) : leave.run(email)),
    question: asking && (
      <ConfirmDialog
        title={t('signOutTitle')}
        confirmLabel={t('signOutAnyway')}
        busy={leave.busy}
        onConfirm={() => leave.run(asking.email)}
        onClose={() => setAsking(null)}
      >
        {unsent > 0 && <p>{t('unsentStays', { count: unsent })}</p>}
        {isOffline && <p>{t('signOutOffline')}</p>}
      </ConfirmDialog>
    ),
  };
}
