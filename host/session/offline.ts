import type { Connection } from '../../src/client/connection';
import type { Account } from '../../src/contract/accounts/sessions';
import { workOffline, type OfflineConnection } from '../../src/offline';
import { loadEffects } from '../../src/offline/projection';
import type { Session } from './session';

/** The signed-in user's connection, which tries its outbox whenever the signal may have come or gone. */
export function openOffline(
  direct: Connection,
  { state }: Session,
  first: Account,
): OfflineConnection {
  // It may still be finishing a request when the next user has signed in.
  const account = (): Account => (state.account?.userId === first.userId ? state.account : first);
  const connection = workOffline(direct, account);
  const listening = new AbortController();
  const sync = (): void => void connection.outbox.sync();
  for (const event of ['online', 'offline'])
    addEventListener(event, sync, { signal: listening.signal });
  // WebKit freezes a page that is left. A transaction begun then would block the next page's writes.
  addEventListener('visibilitychange', () => document.hidden || sync(), {
    signal: listening.signal,
  });
  for (const event of ['pointerdown', 'keydown'])
    addEventListener(event, () => void loadEffects(), { once: true, signal: listening.signal });
  const checkAccess = (): void => void (document.hidden || connection.packs.dropWithdrawn());
  for (const event of ['online', 'visibilitychange'])
    addEventListener(event, checkAccess, { signal: listening.signal });
  checkAccess();
  return {
    ...connection,
    close() {
      listening.abort();
      connection.close();
    },
  };
}
