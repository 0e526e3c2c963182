import type { Ability } from '../../domain/abilities';
import type { Reason } from './reasons';
import type { Of, TypeOf } from './structs';

export const PAGE_SIZE = 24;

/** The kinds of data that a read shows and a write makes stale. */
export type Topic =
  | 'account'
  | 'administration'
  | 'notifications'
  | 'clients'
  | 'areas'
  | 'parts'
  | 'visits'
  | 'logbook'
  | 'kits'
  | 'catalogue'
  | 'samples'
  | 'results'
  | 'proposals'
  | 'embeds'
  | 'projects';

interface Route<Request extends Of> {
  /** Under `/api/`. A `{name}` in it is filled from the request's field of that name. */
  path: string;
  summary: string;
  request: Request;
}

/** One API call: all that the server, the client and the OpenAPI document know about it. */
export interface Call<Request extends Of = Of, Response extends Of = Of> extends Route<Request> {
  method: 'GET' | 'POST' | 'PUT';
  access: Ability | 'public';
  /** Many reads are POSTs, so the method does not tell. */
  effect: 'read' | 'write';
  /** What a read shows, or what a write makes stale. */
  topics: readonly Topic[];
  response: Response;
  /** Request fields that travel in the query string although the call has a body. */
  query?: readonly string[];
  /** It is about many records: it waits its turn in a queue, and its JSON body may have 8 MB. */
  bulk?: boolean;
  /** The body is `multipart/form-data`. */
  multipart?: boolean;
  /** The request or the reply holds a secret, so what its idempotency key keeps is encrypted. */
  secret?: boolean;
  /** It only hands out a token. Doing that twice is harmless, so its key keeps nothing. */
  issuesToken?: boolean;
  /** Field work: where there is an outbox, the call may wait in it. */
  queueable?: boolean;
  /** Outcomes that are HTTP 200 with a numeric `code`: the one for success, and the refusals. */
  codes?: { done: number; refused: Partial<Record<Reason, number>> };
}

/** A file behind a signed link. It takes no token: the signature is the permission. */
export interface Download<Request extends Of = Of> extends Route<Request> {
  contentType: string;
  /** Its address holds a lasting secret instead, which its handler checks. */
  unsigned?: boolean;
}

export type InputOf<C extends Route<Of>> = TypeOf<C['request']>;
export type ReplyOf<C extends Call> = TypeOf<C['response']>;

export function defineCall<Request extends Of, Response extends Of>(
  call: Call<Request, Response>,
): Call<Request, Response> {
  return call;
}

export function defineDownload<Request extends Of>(download: Download<Request>): Download<Request> {
  return download;
}

export function pathParameters(path: string): string[] {
  return Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = '']) => name);
}

/** The refusal that a reply's numeric code stands for, if it stands for one. */
export function refusalOf(call: Call, code: unknown): Reason | null {
  const refusals = Object.entries(call.codes?.refused ?? {}) as [Reason, number][];
  return refusals.find(([, refused]) => refused === code)?.[0] ?? null;
}
