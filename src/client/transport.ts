import redaxios from 'redaxios';
import {
  check,
  isReason,
  isRecord,
  pathParameters,
  refusalOf,
  type Call,
  type Fault,
} from '../contract/toolkit';
import { ApiError } from './api-error';
import { BUSY_TRIES, waitOut, type Refused } from './busy';

export interface Exchange {
  apiBase: string;
  headers: Record<string, string>;
  signal?: AbortSignal;
}

const TIMEOUT_MS = 30_000;
/** A photo on a weak signal. */
const UPLOAD_TIMEOUT_MS = 180_000;

/** Spreads an input over the path, the query string and the body, as its descriptor says. */
function encode(call: Call, input: object): { path: string; data?: object } {
  let { path } = call;
  const query = new URLSearchParams();
  const body: [string, unknown][] = [];
  for (const [key, value] of Object.entries(input) as [string, unknown][]) {
    if (value === undefined) continue;
    if (pathParameters(call.path).includes(key)) {
      path = path.replace(`{${key}}`, encodeURIComponent(String(value)));
    } else if (call.method === 'GET' || call.query?.includes(key)) query.set(key, String(value));
    else body.push([key, value]);
  }
  if (String(query)) path += `?${query}`;
  if (call.method === 'GET') return { path };
  if (!call.multipart) return { path, data: Object.fromEntries(body) };
  const form = new FormData();
  for (const [key, value] of body) form.set(key, value instanceof Blob ? value : String(value));
  return { path, data: form };
}

/** A captive portal or a cut-off body can come as a 200, so a reply counts only if it has its shape. */
function decode(call: Call, status: number, data: unknown): unknown {
  const body = isRecord(data) ? data : null;
  const message = typeof body?.message === 'string' ? body.message : undefined;
  if (status !== 200) {
    if (body?.error !== true) throw new ApiError(status >= 500 ? 'unavailable' : 'bad_reply');
    const fields = Array.isArray(body.fields) ? (body.fields as Fault[]) : [];
    const unknownReason = status >= 500 ? 'server_fault' : 'invalid_input';
    throw new ApiError(isReason(body.reason) ? body.reason : unknownReason, message, fields);
  }
  const refusal = refusalOf(call, body?.code);
  if (refusal) throw new ApiError(refusal, message);
  const { value, faults } = check(call.response, data);
  if (faults) throw new ApiError('bad_reply');
  return value;
}

export async function exchange(
  call: Call,
  input: object,
  via: Exchange,
  tries = BUSY_TRIES,
): Promise<unknown> {
  const { path, data } = encode(call, input);
  const abort = new AbortController();
  const stop = (): void => abort.abort();
  const timer = setTimeout(stop, call.multipart ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  via.signal?.addEventListener('abort', stop);

  const response = await redaxios<Refused | undefined>(`${via.apiBase}/${path}`, {
    method: call.method,
    headers: via.headers,
    data,
    validateStatus: () => true,
    // Redaxios has no signal or timeout of its own.
    fetch: (url, init) => fetch(url, { ...init, signal: abort.signal }),
  }).catch(() => null);
  clearTimeout(timer);
  via.signal?.removeEventListener('abort', stop);

  via.signal?.throwIfAborted();
  if (abort.signal.aborted) throw new ApiError('timeout');
  if (!response) throw new ApiError('offline');
  // A busy server has done nothing, so any call can be sent again.
  if (response.data?.reason === 'busy' && tries > 1)
    return waitOut(response.data).then(() => exchange(call, input, via, tries - 1));
  return decode(call, response.status, response.data);
}
