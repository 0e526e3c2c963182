import { createServer, request as forward } from 'node:http';

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/**
 * Stands between a browser and the app, service worker included. `state` is `up`, `down` or `portal`,
 * and another `release` makes the service worker look like a new version's.
 */
export async function signalTo(url) {
  const signal = { state: 'up', release: 1 };
  const server = await listen((request, response) => {
    if (signal.state === 'down') return request.socket.destroy();
    if (signal.state === 'portal')
      return response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hotel Wi-Fi</h1>');
    const isWorker = request.url === '/sw.js';
    const headers = isWorker ? {} : request.headers;
    const onward = forward(url + request.url, { method: request.method, headers }, (reply) => {
      if (isWorker) delete reply.headers['content-length'];
      response.writeHead(reply.statusCode, reply.headers);
      if (isWorker) response.write(`// ${signal.release}\n`);
      reply.pipe(response);
    });
    request.pipe(onward).on('error', () => response.destroy());
  });
  return Object.assign(signal, server);
}

/** Imagery that is this one picture everywhere. */
export function tileServer(picture) {
  return listen((_request, response) => {
    const headers = {
      'content-type': 'image/png',
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
    };
    response.writeHead(200, headers).end(picture);
  });
}
