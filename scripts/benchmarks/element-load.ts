/** The area map's cold load to its first polygon beside farmOS-map, and what each screen weighs. */
import { chromium } from 'playwright-core';
import { readAs } from '../../src/formats/readers';
import { sessionAs } from '../support/api';
import { bahiaFile, PHONE } from '../support/bahia';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { alternating, reportRatio } from '../support/measure';
import { htmlPage, PEER_MAP, PEER_TAGS, peerFiles, serveFiles } from '../support/peer';
import { scratchDemo } from '../support/scratch-demo';

/** Lighthouse's slow 4G. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/**
 * Notes the end of the frame that shows a canvas's first filled shape, whichever library fills it.
 * An animation frame asked for from inside one would be the next, whereas an observer runs in this.
 */
const WATCH = `
  window.firstPolygon = new Promise((resolve) => {
    for (const name of ['fill', 'fillRect']) {
      const paint = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...args) {
        CanvasRenderingContext2D.prototype[name] = paint;
        new ResizeObserver(() => setTimeout(() => resolve(performance.now()))).observe(document.body);
        return paint.apply(this, args);
      };
    }
  });`;

const { areas } = await readAs('boundaries', bahiaFile(), undefined);
const edafo = await scratchDemo();
const { token, post } = await sessionAs(edafo.url, 'general');
const { client } = await post<{ client: { _id: string } }>('prospect/create-farm', {
  name: 'Benchmark',
  email: 'benchmark@demo.example',
  phone: '477 555 0100',
  billingInformation: { companyName: 'Fifty fields' },
  address: { city: 'Barreiras', state: 'Bahia' },
});
const fifty = areas
  .slice(0, 50)
  .map(({ geometry }, index) => ({ name: `Field ${index}`, geometry }));
await post('soilAreas/import', { client: client._id, areas: fifty });

const ours = (folder: string): string =>
  htmlPage(
    `<script type="module" src="${edafo.url}/elements/${folder}area-map.js"></script>`,
    `<edafo-area-map id="map" api-base="${edafo.url}/api" client-id="${client._id}"></edafo-area-map>
     <script>map.fetchToken = async () => '${token}';</script>`,
  );

/** As the peer's own instructions have it: its script, and then a script that uses it. */
const theirs = htmlPage(
  PEER_TAGS,
  `<div id="map"></div><script>${PEER_MAP}
    fetch('${edafo.url}/api/soilAreas/get-areas-by-client-pwa-paged', {
      method: 'POST',
      headers: { authorization: '${token}', 'content-type': 'application/json' },
      body: JSON.stringify({ organizationId: '${client._id}', page: 0 }),
    }).then((reply) => reply.json()).then(({ soilAreas }) => peerMap({
      type: 'FeatureCollection',
      features: soilAreas.map(({ geometry, polygon }) => ({
        type: 'Feature',
        geometry: geometry ?? { type: 'Polygon', coordinates: [[...polygon, polygon[0]].map(({ lat, lng }) => [lng, lat])] },
      })),
    }));
  </script>`,
);

const site = await serveFiles({
  ...peerFiles(),
  '/lite': ours('lite/'),
  '/full': ours(''),
  '/theirs': theirs,
});
const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });

async function coldLoad(path: string): Promise<number> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH);
  await page.goto(`${site.url}${path}`, { waitUntil: 'commit' });
  const time = await page.evaluate<number>('firstPolygon');
  await page.close();
  return time;
}

try {
  for (const flavour of ['lite', 'full']) {
    const times = await alternating(
      () => coldLoad(`/${flavour}`),
      () => coldLoad('/theirs'),
      7,
    );
    reportRatio(`To the first of 50 polygons, ${flavour} flavour`, times, 'ms');
  }
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
  site.close();
}
