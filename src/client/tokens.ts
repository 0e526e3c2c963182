import { isReason, isRecord, REASON_STATUS } from '../contract/toolkit';
import { ApiError, type FailureReason } from './api-error';

export interface TokenSource {
  current: () => Promise<string | null>;
  /** Called when the server has refused `stale`. Null means that there is no other. */
  renew: (stale: string) => Promise<string | null>;
}

/** Gives a token, or Edafo's whole answer to the request for one. */
export type FetchToken = () => Promise<string | { token?: string; reason?: string }>;

const TOKEN_TIMEOUT_MS = 15_000;

/** A partner's site gave no token. */
export class NoToken extends ApiError {
  constructor(
    reason: FailureReason,
    /** The site, or Edafo through it, said no. Otherwise it did not answer, and may yet say yes. */
    readonly isRefusal: boolean,
  ) {
    super(reason);
  }
}

export async function obtainToken(fetchToken: FetchToken): Promise<string> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(reject, TOKEN_TIMEOUT_MS);
  });
  const answer: unknown = await Promise.race([Promise.resolve().then(fetchToken), overdue])
    .catch(() => Promise.reject(new NoToken('no_token', false)))
    .finally(() => clearTimeout(timer));
  const { token, reason } = isRecord(answer) ? answer : { token: answer, reason: undefined };
  if (typeof token === 'string' && token !== '') return token;
  if (!isReason(reason)) throw new NoToken('no_token', true);
  throw new NoToken(reason, REASON_STATUS[reason] < 429);
}

/** Asks a partner's own endpoint, with the page's cookies. It passes on Edafo's answer. */
export function tokenFromUrl(url: string): FetchToken {
  return async () => {
    const response = await fetch(url, { cache: 'no-store' });
    const body: unknown = await response.json().catch(() => null);
    const { token, reason } = isRecord(body) ? body : {};
    if (response.ok && typeof token === 'string') return token;
    if (isReason(reason)) return { reason };
    if (response.status >= 429) throw new Error(`${url} answered ${response.status}`);
    return {};
  };
}
