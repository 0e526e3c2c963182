import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { ReadableStream as WebStream } from 'node:stream/web';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono, type Context, type HonoRequest } from 'hono';
import { cors } from 'hono/cors';
import { routePath } from 'hono/route';
import { PROGRESS_TYPE, REASON_STATUS } from '../../../contract/toolkit';
import { errorCode } from '../db/database';
import { callerOfBearer } from '../callers/identify';
import { clientAddress } from '../limits/address';
import { logFailure } from '../log';
import { outageOf } from '../outage';
import type { Services } from '../services';
import { dispositionOf } from './disposition';
import { IMAGE_POLICY } from './headers';
import { readInput, validInput } from './input';
import { jsonReply } from './json-reply';
import { forViewer, linkSigner, signLinks, verifyLink } from './links';
import { localeOf } from './locale';
import { openApiDocument } from './openapi';
import { perform } from './pipeline';
import { createReference } from './reference';
import { withProgress } from './progress-reply';
import { Refusal } from './refusal';
import type { BoundCall, BoundDownload, DownloadedFile, Registry } from './handler';
import { logRequests, type Noted } from './request-log';
import { requesterOf } from './requester';

type Http = Context<Noted>;

/** Nobody receives this status. It is for the log, as in nginx's. */
const CALLER_LEFT = 499;

const routeOf = (path: string): string => `/${path.replace(/\{(\w+)\}/g, ':$1')}`;

function tokenOf(request: HonoRequest): string | null {
  return request.header('authorization')?.replace(/^Bearer\s+/i, '') || null;
}

function addressOf({ settings }: Services, http: Http): string {
  const peer = getConnInfo(http).remote.address ?? '';
  return clientAddress(peer, http.req.header('x-forwarded-for'), settings.proxies);
}

async function answerCall(services: Services, bound: BoundCall, http: Http): Promise<Response> {
  const { call } = bound;
  const token = tokenOf(http.req);
  const address = addressOf(services, http);
  const caller = token && call.access !== 'public' ? await callerOfBearer(services, token) : null;
  http.set('caller', caller?.key);
  const reply = await perform(services, bound, {
    caller,
    address,
    requester: requesterOf(caller?.key ?? address, http.env.outgoing),
    token,
    origin: http.req.header('origin'),
    locale: localeOf(http.req),
    idempotencyKey: http.req.header('idempotency-key'),
    readInput: () => readInput(call, http.req),
  });
  const sign = linkSigner(services, services.settings.publicUrl ?? new URL(http.req.url).origin);
  const signFor = (path: string): string => sign(forViewer(path, caller));
  return jsonReply(http.req, signLinks(call.response, reply, signFor) as object);
}

function makeDownload(
  services: Services,
  { download, handler }: BoundDownload,
  http: Http,
): Promise<DownloadedFile> {
  if (!download.unsigned) verifyLink(services, new URL(http.req.url));
  const input = validInput(download, { ...http.req.query(), ...http.req.param() });
  const { viewer = addressOf(services, http) } = input as { viewer?: string };
  const requester = requesterOf(viewer, http.env.outgoing);
  const wantsProgress = http.req.header('accept')?.includes(PROGRESS_TYPE);
  if (!wantsProgress || download.contentType !== 'application/pdf')
    return handler({ ...services, input, requester });

  // Otherwise nginx would hold the lines back.
  http.header('x-accel-buffering', 'no');
  return withProgress(
    (onProgress) => handler({ ...services, input, requester: { ...requester, onProgress } }),
    (error) => asRefusal(error, http),
  );
}

async function answerDownload(
  services: Services,
  bound: BoundDownload,
  http: Http,
): Promise<Response> {
  const { body, contentType, filename, isFixed } = await makeDownload(services, bound, http);
  const isImage = contentType.startsWith('image/');
  if (isImage) http.env.outgoing.setHeader('content-security-policy', IMAGE_POLICY);
  const isStream = body instanceof Readable;
  // `Readable.toWeb` would read thousands of chunks ahead of a slow phone.
  const content = isStream ? (WebStream.from(body) as ReadableStream) : body;
  return http.body(content as ReadableStream | Uint8Array<ArrayBuffer>, 200, {
    'content-type': contentType,
    'cache-control': isFixed ? 'private, max-age=3600' : 'no-store',
    'content-disposition': dispositionOf(isImage ? 'inline' : 'attachment', filename),
  });
}

/** Heavy work stops with this error when its caller has gone. */
function isAbandoned(error: unknown, http: Http): boolean {
  return error instanceof Error && error.name === 'AbortError' && http.env.outgoing.destroyed;
}

function asRefusal(error: unknown, http: Http): Refusal {
  if (error instanceof Refusal) return error;
  if (isAbandoned(error, http)) return new Refusal('unavailable');
  const code = errorCode(error) ?? '';
  if (code === '23505') return new Refusal('already_exists');
  if (code === '23503' || code === '23001') return new Refusal('in_use');
  logFailure('call failed', error, { requestId: http.get('requestId'), route: routePath(http) });
  return new Refusal(outageOf(error) ?? 'server_fault');
}

/** Everything under `/api`. There are no cookies, so any origin may call it. */
export function createApi(services: Services, { calls, downloads }: Registry): Hono<Noted> {
  const api = new Hono<Noted>();
  api.use((http, next) => {
    http.set('requestId', randomUUID());
    http.env.outgoing.setHeader('x-request-id', http.get('requestId'));
    return next();
  });
  if (services.settings.logsRequests) api.use(logRequests);
  // Only for preflights: on any other request it would turn the reply into a stream.
  api.options('*', cors({ allowMethods: ['GET', 'POST', 'PUT'], maxAge: 7200 }));
  const describe = () => openApiDocument(calls, downloads);
  api.route('/', createReference(describe));
  for (const bound of calls) {
    api.on(bound.call.method, routeOf(bound.call.path), (http) =>
      answerCall(services, bound, http),
    );
  }
  for (const bound of downloads) {
    api.get(routeOf(bound.download.path), (http) => answerDownload(services, bound, http));
  }
  api.all('*', () => {
    throw new Refusal('no_such_call');
  });
  api.onError((error, http) => {
    if (isAbandoned(error, http)) return new Response(null, { status: CALLER_LEFT });
    const refusal = asRefusal(error, http);
    const { retryAfter } = refusal.detail;
    if (retryAfter) http.header('retry-after', String(retryAfter));
    http.set('reason', refusal.reason);
    return http.json(refusal.toJSON(), REASON_STATUS[refusal.reason]);
  });
  return api;
}
