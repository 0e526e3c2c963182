import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { build } from 'vite';
import { token as gallery } from '../../examples/gallery/token';
import { token as intranet } from '../../examples/intranet/token';
import { token as laboratory } from '../../examples/laboratory/token';
import { token as react } from '../../examples/react/token';
import { intranetServer } from './intranet';
import { setUp, type Setup } from './setup';

export interface ExampleSites extends Setup {
  url: string;
  close: () => void;
}

const TOKEN_ENDPOINTS = { gallery, intranet, laboratory, react };

/** The least that the elements need. Nothing inline is allowed, and nothing is evaluated. */
function policyFor({ facts: { edafo }, tilesUrl }: Setup): string {
  const imagery = tilesUrl ? new URL(tilesUrl).origin : '';
  return [
    "default-src 'none'",
    `script-src 'self' ${edafo} 'wasm-unsafe-eval'`,
    "style-src 'self'",
    `connect-src 'self' ${edafo}`,
    `img-src ${edafo} ${imagery} blob: data:`,
    `worker-src 'self' ${edafo} blob:`,
  ].join('; ');
}

function siteOf(setup: Setup, builtApp: string, ofIntranet: Hono): Hono {
  const { facts, keys } = setup;
  const escaped = (name: keyof typeof facts): string =>
    facts[name].replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const site = new Hono();
  const page = (path: string, file: string): unknown =>
    site.get(path, (http) => {
      http.header('content-security-policy', policyFor(setup));
      const html = readFileSync(file, 'utf8');
      return http.html(
        html.replace(/\{\{(\w+)\}\}/g, (_all, name: keyof typeof facts) => escaped(name)),
      );
    });

  page('/', 'examples/index.html');
  for (const [name, token] of Object.entries(TOKEN_ENDPOINTS)) {
    const apiKey = name === 'laboratory' ? keys.laboratory : keys.distributor;
    site.get(`/${name}/token`, () => token({ ...facts, apiKey }));
    page(`/${name}/`, join(name === 'react' ? builtApp : 'examples', name, 'index.html'));
  }
  return site
    .route('/intranet', ofIntranet)
    .get('/react/*', serveStatic({ root: builtApp }))
    .get('*', serveStatic({ root: 'examples' }));
}

/** Serves the partner examples on an origin of their own, against a demo server. */
export async function serveExamples(edafo: string, port = 0): Promise<ExampleSites> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const builtApp = await mkdtemp(join(tmpdir(), 'edafo-examples-'));
  await build({
    root: 'examples/react',
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { outDir: join(builtApp, 'react'), reportCompressedSize: false },
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const setup = await setUp(edafo, url);
  const site = siteOf(setup, builtApp, await intranetServer(setup, url));
  const answer = getRequestListener(site.fetch);
  server.on('request', (request, response) => void answer(request, response));
  return {
    ...setup,
    url,
    close() {
      server.close().closeAllConnections();
      rmSync(builtApp, { recursive: true, force: true });
    },
  };
}
