import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { watchScript } from './watch';

const WATCH = '<script src="/__watch.js"></script>';
const HTML = { 'content-type': 'text/html; charset=utf-8' };
const SCRIPT = { 'content-type': 'text/javascript', 'cache-control': 'no-store' };

const reported = (policy) => ({ 'content-security-policy': `${policy}; report-uri /__report` });
const hashOf = (body) => createHash('sha256').update(body).digest('base64');

/**
 * A site on an origin of its own, and so with empty storage, for one test. An uncaught error or a
 * breach of the content security policy fails the test. Its pages lack the features in `removed`.
 */
async function watchedSite(removed, handle) {
  const site = { removed, faults: [] };
  const server = createServer(async (request, response) => {
    if (request.url === '/__watch.js')
      return response.writeHead(200, SCRIPT).end(watchScript(site.removed));
    if (request.url !== '/__report') return handle(request, response, site);
    site.faults.push(await text(request));
    return response.writeHead(204).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(site.faults).toEqual([]);
  });
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}

/**
 * Stands between a browser and the app. It has a service worker only if it is `installable`, because
 * storing the app takes seconds. Set `isDown` to cut it off, or `replace` to serve other scripts.
 */
export function appSite(edafo, { removed = [], installable = false } = {}) {
  const built = readFileSync('dist/app/index.html', 'utf8');
  const page = built.replace('<script', `${WATCH}<script`);
  const worker = readFileSync('dist/app/sw.js', 'utf8').replace(hashOf(built), hashOf(page));

  return watchedSite(removed, (request, response, site) => {
    const { url, method, headers } = request;
    if (url === '/__blank') return response.writeHead(200, HTML).end('<!doctype html>');
    if (site.isDown) return request.socket.destroy();
    if (url === '/sw.js' && !installable) return response.writeHead(404).end();
    const script = url === '/sw.js' ? worker : site.replace?.(url);
    if (script) return response.writeHead(200, SCRIPT).end(script);
    const onward = forward(edafo + url, { method, headers }, (reply) => {
      const policy = reply.headers['content-security-policy'];
      const passed = { ...reply.headers, ...(policy && reported(policy)) };
      // With it WebKit changes process between pages, and its driver loses the command in hand.
      delete passed['cross-origin-opener-policy'];
      if (!passed['content-type']?.startsWith('text/html'))
        return reply.pipe(response.writeHead(reply.statusCode, passed));
      reply.resume();
      return response
        .writeHead(200, { ...passed, 'content-length': Buffer.byteLength(page) })
        .end(page);
    });
    return request.pipe(onward).on('error', () => response.destroy());
  });
}

/** An empty page of a partner's, under the policy that the docs give. It gives out its `token` at `/token`. */
export function partnerSite(edafo, { removed = [] } = {}) {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${edafo}`,
    `connect-src 'self' ${edafo}`,
    `img-src 'self' data: blob: ${edafo}`,
    `worker-src blob: ${edafo}`,
  ].join('; ');
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">${WATCH}<body>`;
  return watchedSite(removed, (request, response, { token }) =>
    request.url === '/token'
      ? response
          .writeHead(200, { 'content-type': 'application/json' })
          .end(JSON.stringify({ token }))
      : response.writeHead(200, { ...HTML, ...reported(policy) }).end(page),
  );
}
