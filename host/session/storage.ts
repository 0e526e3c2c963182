import { check } from '../../src/contract/toolkit';
import { account as accountStruct } from '../../src/contract/accounts/sessions';
import { pickLanguage } from '../../src/domain/language';
import type { SessionState } from './state';

/** Storage can be switched off or full. The session then lasts as long as the tab. */
function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function read(key: string): string | null {
  return attempt(() => localStorage.getItem(key));
}

export function store(entries: Record<string, string | null | undefined>): void {
  for (const [key, value] of Object.entries(entries)) {
    attempt(() => (value ? localStorage.setItem(key, value) : localStorage.removeItem(key)));
  }
}

export function readSession(): SessionState {
  const stored = attempt((): unknown => JSON.parse(read('user') ?? 'null'));
  const token = read('token');
  const account = (token && check(accountStruct, stored).value) || null;
  const clientId = read('clientId');
  return {
    token: account && token,
    account,
    client: account && clientId ? { id: clientId, name: read('client') ?? '' } : null,
    language: pickLanguage(read('language'), ...navigator.languages),
    expired: false,
  };
}

export function writeSession({ token, account, client }: SessionState): void {
  store({
    user: account && JSON.stringify(account),
    clientId: client?.id,
    client: client?.name,
    // Last, because other tabs read the rest when they see it change.
    token,
  });
}
