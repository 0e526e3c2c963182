import { useEffect, useMemo, useState } from 'react';
import { ApiError } from '../../src/client/api-error';
import { createConnection, type Connection } from '../../src/client/connection';
import type { TokenSource } from '../../src/client/tokens';
import { useHost, useSessionState } from '../context';
import type { Session } from './session';

/** One user's unsent work must never go out under the token of whoever signs in next. */
function tokensOf({ state, tokens }: Session, userId: string | undefined): TokenSource {
  function own(token: string | null): string | null {
    if (userId && state.account?.userId !== userId) throw new ApiError('no_token');
    return token;
  }
  return {
    current: () => tokens.current().then(own),
    renew: (stale) => tokens.renew(stale).then(own),
  };
}

/**
 * The connection for whoever is signed in. The offline machinery is no part of the sign-in screen,
 * so for a moment after that the connection is not ready.
 */
export function useConnection(): { connection: Connection; isReady: boolean } {
  const { session } = useHost();
  const { account, token } = useSessionState();
  const userId = account?.userId;
  const direct = useMemo(
    () => createConnection({ apiBase: '/api', tokens: tokensOf(session, userId) }),
    [session, userId],
  );
  const [made, setMade] = useState<{ over: Connection; connection: Connection } | null>(null);

  useEffect(() => {
    const user = session.state.account;
    if (!user) return;
    // The shell is needed next, and a cold start should not fetch the two in turn.
    import('../routing/private-screen').catch(() => undefined);
    const opening = import('./offline').then(
      ({ openOffline }) => openOffline(direct, session, user),
      // Without its code the app still works, as it does on a partner's page.
      () => null,
    );
    void opening.then((opened) => setMade({ over: direct, connection: opened ?? direct }));
    return () => void opening.then((opened) => opened?.close());
  }, [direct, session]);

  const connection = made?.over === direct ? made.connection : direct;
  // A new token, or another distributor, may let items go that could not.
  const distributorId = account?.distributionOrganizationId;
  useEffect(() => void connection.outbox?.sync(), [connection, token, distributorId]);

  return { connection, isReady: !userId || made?.over === direct };
}
