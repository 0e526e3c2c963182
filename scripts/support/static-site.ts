import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export interface Site {
  url: string;
  close: () => void;
}

/** Serves the example pages on an origin of their own, and tells them where Edafo is. */
export function serveExamples(edafoUrl: string, port = 0): Promise<Site> {
  const site = new Hono()
    .get('/edafo.js', (http) =>
      http.body(`export const EDAFO_URL = ${JSON.stringify(edafoUrl)};`, 200, {
        'content-type': 'text/javascript',
      }),
    )
    .get('*', serveStatic({ root: 'examples' }));
  return new Promise((resolve) => {
    const server = serve(
      { fetch: site.fetch, hostname: '127.0.0.1', port },
      (address: AddressInfo) => {
        resolve({
          url: `http://127.0.0.1:${address.port}`,
          close: () => server.close().closeAllConnections(),
        });
      },
    ) as Server;
  });
}
