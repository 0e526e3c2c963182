import { Hono, type Context, type HonoRequest } from 'hono';
import { cors } from 'hono/cors';
import { REASON_STATUS } from '../../contract/kit';
import { errorCode } from '../db/database';
import { callerOfBearer } from '../embeds/callers';
import { logFailure } from '../log';
import type { Services } from '../services';
import { readInput, validInput } from './input';
import { linkSigner, signLinks, verifyLink } from './links';
import { localeOf } from './locale';
import { openApiDocument } from './openapi';
import { perform } from './pipeline';
import { Refusal } from './refusal';
import { CALLS, DOWNLOADS, type BoundCall, type BoundDownload } from './registry';

const routeOf = (path: string): string => `/${path.replace(/\{(\w+)\}/g, ':$1')}`;

function tokenOf(request: HonoRequest): string | null {
  return request.header('authorization')?.replace(/^Bearer\s+/i, '') || null;
}

async function answerCall(services: Services, bound: BoundCall, http: Context): Promise<Response> {
  const { call } = bound;
  const token = tokenOf(http.req);
  const reply = await perform(services, bound, {
    caller: token && call.access !== 'public' ? await callerOfBearer(services, token) : null,
    token,
    origin: http.req.header('origin'),
    locale: localeOf(http.req),
    idempotencyKey: http.req.header('idempotency-key'),
    readInput: () => readInput(call, http.req),
  });
  const sign = linkSigner(services, services.settings.publicUrl ?? new URL(http.req.url).origin);
  http.header('cache-control', 'no-store');
  return http.json(signLinks(call.response, reply, sign) as object);
}

async function answerDownload(
  services: Services,
  { download, handler }: BoundDownload,
  http: Context,
): Promise<Response> {
  verifyLink(services, new URL(http.req.url));
  const input = validInput(download, { ...http.req.query(), ...http.req.param() });
  const { body, contentType, filename } = await handler(input, services);
  const disposition = contentType.startsWith('image/') ? 'inline' : 'attachment';
  const plainName = filename.replace(/[^\w.-]/g, '_');
  return http.body(body as Uint8Array<ArrayBuffer>, 200, {
    'content-type': contentType,
    'content-disposition': `${disposition}; filename="${plainName}"`,
    'cache-control': 'private, max-age=3600',
  });
}

/** Lost connections, a database shutting down or out of resources, and a full disk. */
const OUTAGE = /^(08|53|57P|ECONN|ETIMEDOUT|EPIPE|ENOSPC)/;

function asRefusal(error: unknown, http: Context): Refusal {
  if (error instanceof Refusal) return error;
  const code = errorCode(error) ?? '';
  if (code === '23505') return new Refusal('already_exists');
  if (code === '23503' || code === '23001') return new Refusal('in_use');
  logFailure('call failed', error, { method: http.req.method, path: http.req.path });
  return new Refusal(OUTAGE.test(code) ? 'unavailable' : 'server_fault');
}

/** Everything under `/api`. There are no cookies, so any origin may call it. */
export function createApi(services: Services): Hono {
  const api = new Hono();
  api.use(cors({ allowMethods: ['GET', 'POST', 'PUT'], maxAge: 7200 }));
  api.get('/openapi.json', (http) => http.json(openApiDocument(CALLS, DOWNLOADS)));
  for (const bound of CALLS) {
    api.on(bound.call.method, routeOf(bound.call.path), (http) =>
      answerCall(services, bound, http),
    );
  }
  for (const bound of DOWNLOADS) {
    api.get(routeOf(bound.download.path), (http) => answerDownload(services, bound, http));
  }
  api.all('*', () => {
    throw new Refusal('no_such_call');
  });
  api.onError((error, http) => {
    const refusal = asRefusal(error, http);
    return http.json(refusal.toJSON(), REASON_STATUS[refusal.reason]);
  });
  return api;
}
