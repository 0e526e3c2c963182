import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { HonoRequest } from 'hono';

/** Below about a packet, compressing saves no time. */
const WORTH_COMPRESSING = 1400;

const compress = promisify(gzip);

/** A farm's outlines shrink to a quarter, which matters on a weak signal. It is done off the main thread. */
export async function jsonReply(request: HonoRequest, reply: object): Promise<Response> {
  const text = JSON.stringify(reply);
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  const accepted = /\bgzip\b(?!;q=0(?!\.))/.test(request.header('accept-encoding') ?? '');
  if (!accepted || text.length < WORTH_COMPRESSING) return new Response(text, { headers });
  const body = (await compress(text, { level: 4 })) as Uint8Array<ArrayBuffer>;
  return new Response(body, { headers: { ...headers, 'content-encoding': 'gzip' } });
}
