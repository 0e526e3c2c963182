import type { MapSettings } from '../contract/operations/installation';
import { check, type Call, type InputOf, type ReplyOf, type Topic } from '../contract/toolkit';
import { PREFIX } from '../domain/embeds';
import { newId } from '../domain/ids';
import type { Language } from '../domain/language';
import type { UnitSystem } from '../domain/units';
import { ApiError, reasonOf } from './api-error';
import type { DraftStore, Attachments, Outbox, Packs } from './persistence';
import { deviceTimeZone } from './time-zone';
import type { TokenSource } from './tokens';
import { exchange } from './transport';

export interface ConnectionOptions {
  apiBase: string;
  tokens: TokenSource;
  /** In place of the server's map settings. */
  map?: MapSettings;
}

export interface CallOptions extends Attachments {
  language?: Language;
  /** Those of the reports that the reply links to. */
  units?: UnitSystem;
  signal?: AbortSignal;
  /** A write's idempotency key. Give the same one to repeat a call whose outcome is unknown. */
  key?: string;
  /** For a public call that judges a token itself, such as a password link's. */
  token?: string;
  /** Called when a write is left in the outbox. Its reply is then the device's forecast. */
  onQueued?: () => void;
}

/** Refusals of the token itself, which another token may not meet. */
const RENEWABLE: readonly string[] = ['signed_out', 'token_expired', 'token_revoked'];
/** A page that has chosen another record may by now be given an embed token for it. */
const OUTGROWN: readonly string[] = ['not_found', 'out_of_scope', 'origin_not_allowed'];

function isWorthRenewing(token: string, reason: string): boolean {
  return (
    RENEWABLE.includes(reason) || (token.startsWith(PREFIX.token) && OUTGROWN.includes(reason))
  );
}

type StaleListener = (topics: readonly Topic[]) => void;

/** All that a widget knows of the world. */
export interface Connection extends Pick<ConnectionOptions, 'apiBase' | 'map'> {
  /** Only the app has these three. A partner's page stores nothing, and sends at once. */
  drafts?: DraftStore;
  outbox?: Outbox;
  packs?: Packs;
  /** Resolves with the reply, or rejects with an `ApiError`. */
  call: <C extends Call>(call: C, input: InputOf<C>, options?: CallOptions) => Promise<ReplyOf<C>>;
  /** Tells of data that a write has made stale. Returns a function that stops it. */
  onStale: (listener: StaleListener) => () => void;
}

export function createConnection({ tokens, ...options }: ConnectionOptions): Connection {
  const apiBase = options.apiBase.replace(/\/+$/, '');
  const listeners = new Set<StaleListener>();
  const timeZone = deviceTimeZone();

  async function authorised(
    call: Call,
    input: object,
    { language, units, key, signal, token: given }: CallOptions,
  ): Promise<unknown> {
    const attempt = (token: string | null): Promise<unknown> => {
      const headers = {
        'time-zone': timeZone,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(language && { 'accept-language': language }),
        ...(units === 'us' && { units }),
        ...(key && { 'idempotency-key': key }),
      };
      return exchange(call, input, { apiBase, headers, signal });
    };
    if (call.access === 'public') return attempt(given ?? null);
    const token = await tokens.current();
    try {
      return await attempt(token);
    } catch (error) {
      const reason = reasonOf(error);
      if (!token || !isWorthRenewing(token, reason)) throw error;
      // Unless the token has merely run out, the refusal says more than a failure to get another.
      const hasRunOut = reason === 'signed_out' || reason === 'token_expired';
      const renewed = await tokens.renew(token).catch((failure: unknown) => {
        throw hasRunOut ? failure : error;
      });
      if (!renewed || renewed === token) throw error;
      return attempt(renewed);
    }
  }

  async function write(
    call: Call,
    input: object,
    { key = newId(), language, token }: CallOptions,
  ): Promise<unknown> {
    try {
      return await authorised(call, input, { key, language, token });
    } finally {
      // A refusal, too, often means that the screen was behind the server.
      for (const listener of listeners) listener(call.topics);
    }
  }

  return {
    ...options,
    apiBase,
    async call(call, input, callOptions = {}) {
      const { value, faults } = check(call.request, input);
      if (faults) throw new ApiError('invalid_input', undefined, faults);
      return (call.effect === 'write' ? write : authorised)(call, value as object, callOptions);
    },
    onStale(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
