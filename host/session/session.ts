import { proxy } from 'valtio';
import type { TokenSource } from '../../src/client/tokens';
import type { Account } from '../../src/contract/accounts/sessions';
import type { Language } from '../../src/domain/language';
import type { SessionState } from './state';
import { readSession, store, writeSession } from './storage';

export interface Session {
  state: SessionState;
  tokens: TokenSource;
  begin: (token: string, account: Account) => void;
  /** Whether the token came from storage and has not been renewed since. */
  isRestored: () => boolean;
  renew: (token: string) => void;
  /** Takes the user's details as the server has them now. */
  update: (account: Account) => void;
  expire: () => void;
  /** Forgets the sign-in on this device. The language and unsent work stay. */
  end: () => void;
  chooseClient: (client: SessionState['client']) => void;
  chooseLanguage: (language: Language) => void;
}

export function createSession(): Session {
  const state = proxy(readSession());
  const restoredToken = state.token;

  function change(changes: Partial<SessionState>): void {
    writeSession(Object.assign(state, changes));
  }
  const end = (): void => change({ token: null, account: null, client: null, expired: false });
  const expire = (): void => void (state.expired = true);

  // Signing in or out in one tab does so in all. Each tab keeps its own client.
  addEventListener('storage', ({ key }) => {
    if (key !== 'token' && key !== null) return;
    const { client, ...stored } = readSession();
    const sameUser = stored.account?.userId === state.account?.userId;
    Object.assign(state, stored, sameUser ? {} : { client });
  });

  return {
    state,
    tokens: {
      current: async () => state.token,
      async renew(stale) {
        if (state.token === stale) expire();
        return state.token;
      },
    },
    begin: (token, account) => change({ token, account, client: null }),
    isRestored: () => state.token === restoredToken,
    renew: (token) => change({ token }),
    update(account) {
      if (JSON.stringify(account) === JSON.stringify(state.account)) return;
      const hasMoved =
        account.distributionOrganizationId !== state.account?.distributionOrganizationId;
      change({ account, ...(hasMoved && { client: null }) });
    },
    expire,
    end,
    chooseClient: (client) => change({ client }),
    chooseLanguage(language) {
      state.language = language;
      store({ language, languageUnsent: 'true' });
    },
  };
}
