import { useEffect } from 'react';
import { reasonOf } from '../../src/client/api-error';
import { checkSession, refreshToken } from '../../src/contract/accounts/session-upkeep';
import { useRuntime } from '../../src/runtime';
import { useHost } from '../context';

const CHECK_INTERVAL_MS = 60_000;

/**
 * Renews a stored token when the app loads, then asks every minute whether the sign-in still
 * stands. Only the server's own refusal ends it: a sampler with no signal stays signed in.
 */
export function useSessionWatch(): void {
  const { session } = useHost();
  const { connection } = useRuntime();

  useEffect(() => {
    const { state } = session;
    const user = state.account?.userId;
    let watching = true;

    async function attempt(
      work: (token: string) => Promise<void>,
      onRefused: () => void,
    ): Promise<void> {
      const { token } = state;
      if (!token || !watching) return;
      await work(token).catch((error: unknown) => {
        if (watching && state.token === token && reasonOf(error) === 'signed_out') onRefused();
      });
    }
    async function check(token: string): Promise<void> {
      const reply = await connection.call(checkSession, {}, { token });
      if (watching) session.update(reply.user);
    }
    async function renew(): Promise<void> {
      if (!user || !session.isRestored()) return;
      const { token } = await connection.call(refreshToken, { user });
      if (watching) session.renew(token);
    }

    void attempt(renew, session.end).then(() => attempt(check, session.expire));
    const timer = setInterval(() => void attempt(check, session.expire), CHECK_INTERVAL_MS);
    return () => {
      watching = false;
      clearInterval(timer);
    };
  }, [connection, session]);
}
