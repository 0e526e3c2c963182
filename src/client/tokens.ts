import { isRecord } from '../contract/toolkit';
import { ApiError } from './api-error';

export interface TokenSource {
  current: () => Promise<string | null>;
  /** Called when the server has refused `stale`. Null means that there is no other. */
  renew: (stale: string) => Promise<string | null>;
}

/** Keeps the token that `fetchToken` gave, in memory only. Callers that wait together share one fetch. */
export function fetchedTokens(fetchToken: () => Promise<string>): TokenSource {
  let pending: Promise<string> | null = null;
  let latest: string | null = null;

  async function obtain(): Promise<string> {
    const token: unknown = await Promise.resolve()
      .then(fetchToken)
      .catch(() => null);
    if (typeof token === 'string' && token !== '') return (latest = token);
    pending = null;
    throw new ApiError('no_token', 'fetchToken or token-url must give a token string');
  }

  const current = (): Promise<string> => (pending ??= obtain());
  return {
    current,
    renew(stale) {
      if (stale === latest) [pending, latest] = [null, null];
      return current();
    },
  };
}

/** Asks a partner's own endpoint, with the page's cookies. It answers `{token}`. */
export function tokenFromUrl(url: string): () => Promise<string> {
  return async () => {
    const response = await fetch(url, { cache: 'no-store' });
    const body: unknown = response.ok ? await response.json() : null;
    return isRecord(body) && typeof body.token === 'string' ? body.token : '';
  };
}
