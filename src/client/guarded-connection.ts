import { getAccount, type Account } from '../contract/accounts/sessions';
import { ApiError, reasonOf } from './api-error';
import { createConnection, type Connection } from './connection';
import { createTaskQueue } from './task-queue';
import { askHolder, holderOf } from './token-holder';
import { NoToken, obtainToken, type FetchToken } from './tokens';

export interface AccessState {
  /** It serves one holder. When it is replaced, all that was read through it must go. */
  connection: Connection;
  /**
   * While `checking` or `unconfirmed`, screens are kept out of sight, because the holder may have
   * changed. Once access is `withdrawn` they are closed.
   */
  status: 'open' | 'checking' | 'unconfirmed' | 'withdrawn';
  failure: unknown;
}

/** A connection on someone else's page, where the visitor can change and access can be taken away. */
export interface GuardedConnection {
  apiBase: string;
  state: () => AccessState;
  subscribe: (listener: () => void) => () => void;
  /** Calls wait until it is known whether the new function speaks for the same holder. */
  setFetchToken: (fetchToken: FetchToken) => void;
  /** Asks whether access still stands or, if it was lost, whether it is back. */
  recheck: () => void;
}

/** Refusals that concern the token itself, and that another token did not overcome. */
const ENDS_ACCESS: readonly string[] = [
  'signed_out',
  'token_expired',
  'token_revoked',
  'origin_not_allowed',
  'key_misused',
];
/** A parent that renders often gives a new function each time, and must not flood its own server. */
const REST_MS = 250;
/** A check that is quicker than this does not make the screen blink. */
const SLOW_CHECK_MS = 1000;

const ignore = (): void => undefined;
const isRefusal = (error: unknown): boolean =>
  error instanceof NoToken ? error.isRefusal : ENDS_ACCESS.includes(reasonOf(error));

export function guardConnection(address: string, first: FetchToken): GuardedConnection {
  const apiBase = address.replace(/\/+$/, '');
  const listeners = new Set<() => void>();
  const checks = createTaskQueue(check, REST_MS);
  let fetchToken = first;
  let token: string | undefined;
  let holder: string | undefined;
  /** The next check decides whether anything may be shown. A mere renewal's failure does not. */
  let isDecisive = false;
  let isProbing = false;
  let state: AccessState = { connection: connect(), status: 'open', failure: null };

  function change(changes: Partial<AccessState>): void {
    state = { ...state, ...changes };
    listeners.forEach((listener) => listener());
  }

  function lock(failure: unknown): void {
    if (state.status === 'withdrawn') {
      // A revoked key says more than the missing token that follows from it.
      if (reasonOf(failure) !== 'no_token') change({ failure });
    } else if (isRefusal(failure) || !token) {
      [token, holder] = [undefined, undefined];
      change({ connection: connect(), status: 'withdrawn', failure });
    } else change({ status: 'unconfirmed', failure });
  }

  async function takeToken(): Promise<void> {
    const next = await obtainToken(fetchToken);
    let { connection } = state;
    if (state.failure || (token && next !== token)) {
      const before = holder ?? (token && (await askHolder(apiBase, token).catch(ignore)));
      holder = await askHolder(apiBase, next);
      if (token && holder !== before) connection = connect();
    }
    token = next;
    if (state.status !== 'open' || connection !== state.connection)
      change({ connection, status: 'open', failure: null });
  }

  async function check(): Promise<void> {
    const decides = isDecisive;
    isDecisive = false;
    const hide = (): unknown => state.status === 'open' && change({ status: 'checking' });
    const timer = decides && token ? setTimeout(hide, SLOW_CHECK_MS) : undefined;
    try {
      await takeToken();
    } catch (error) {
      if (decides) lock(error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  function decide(): void {
    isDecisive = true;
    checks.request().catch(ignore);
  }

  function connect(): Connection {
    function ownToken(): string {
      if (state.failure) throw state.failure;
      if (state.connection !== own || !token) throw new ApiError('token_revoked');
      return token;
    }
    const direct = createConnection({
      apiBase,
      tokens: {
        async current() {
          if (!token && !state.failure && !checks.pending()) decide();
          await checks.pending()?.catch(ignore);
          return ownToken();
        },
        async renew(stale) {
          if (state.connection === own && stale === token)
            await (checks.pending() ?? checks.request());
          return ownToken();
        },
      },
    });
    const own: Connection = {
      ...direct,
      async call(call, input, options) {
        const reply = await direct.call(call, input, options).catch((error: unknown) => {
          const concernsAccess = error instanceof NoToken || isRefusal(error);
          if (concernsAccess && state.connection === own) lock(error);
          throw error;
        });
        if (call.path === getAccount.path && state.connection === own)
          noteHolder(holderOf((reply as { user: Account }).user));
        return reply;
      },
    };
    return own;
  }

  /** A key that is narrowed changes what its tokens may see, with no new token. */
  function noteHolder(now: string): void {
    const hasChanged = holder !== undefined && holder !== now;
    holder = now;
    if (hasChanged) change({ connection: connect() });
  }

  return {
    apiBase,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setFetchToken(next) {
      if (next === fetchToken) return;
      fetchToken = next;
      if (token || state.failure || checks.pending()) decide();
    },
    recheck() {
      if (state.failure) return decide();
      if (isProbing) return;
      isProbing = true;
      void state.connection
        .call(getAccount, {})
        .catch(ignore)
        .finally(() => (isProbing = false));
    },
  };
}
