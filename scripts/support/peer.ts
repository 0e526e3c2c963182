import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AREA_COLOURS, AREA_FILL_OPACITY } from '../../src/domain/areas';
import { filesUnder } from './files';

const HOME = '.cache/peer';
const DIST = join(HOME, 'node_modules/@farmos.org/farmos-map/dist');
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css' };

/** The files of farmOS-map 2.0.4 by URL path. It is installed on first use, outside our dependencies. */
export function peerFiles(): Record<string, Buffer> {
  if (!existsSync(DIST)) {
    mkdirSync(HOME, { recursive: true });
    writeFileSync(join(HOME, 'package.json'), '{}');
    const args = ['install', '--ignore-scripts', '--loglevel=error', '--prefix', HOME];
    execFileSync('npm', [...args, '@farmos.org/farmos-map@2.0.4']);
  }
  return Object.fromEntries(
    filesUnder(DIST).map((path) => [`/peer${path.slice(DIST.length)}`, readFileSync(path)]),
  );
}

export const PEER_TAGS =
  '<link rel="stylesheet" href="/peer/farmOS-map.css"><script src="/peer/farmOS-map.js"></script>';

/** In a page: the peer's map without its street tiles, painting fields as Edafo paints a sampled one. */
export const PEER_MAP = `
  function peerMap(geojson) {
    const instance = farmOS.map.create('map');
    instance.map.getLayers().clear();
    let paint;
    const styleFunction = (feature, resolution, { Style, Fill, Stroke }) =>
      (paint ??= new Style({
        fill: new Fill({ color: '${AREA_COLOURS.COMPLETED}${Math.round(AREA_FILL_OPACITY * 255).toString(16)}' }),
        stroke: new Stroke({ color: '#fff', width: 2 }),
      }));
    const layer = instance.addLayer('geojson', { geojson, styleFunction });
    const extent = layer.getSource().getExtent();
    instance.map.getView().fit(extent, { padding: [32, 32, 32, 32] });
    instance.map.renderSync();
    return { map: instance.map, extent };
  }`;

export function htmlPage(head: string, body: string): string {
  const fill = '<style>html, body, #map { height: 100%; margin: 0 }</style>';
  return `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${fill}${head}<body>${body}`;
}

/** Serves files from memory on loopback, gzipped as Edafo's own are. */
export async function serveFiles(
  files: Record<string, Buffer | string>,
): Promise<{ url: string; close: () => void }> {
  const packed = new Map(
    Object.entries(files).map(([path, body]) => [path, gzipSync(body, { level: 9 })]),
  );
  const server = createServer(({ url = '' }, response) => {
    const headers = {
      'content-type': TYPES[extname(url)] ?? 'text/html',
      'content-encoding': 'gzip',
    };
    response
      .writeHead(packed.has(url) ? 200 : 404, packed.has(url) ? headers : {})
      .end(packed.get(url));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}
