/** Drawing the Bahia fields, then panning and zooming, beside farmOS-map. And coloured by results, beside plain. */
import { chromium } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { readAs } from '../../src/formats/readers';
import { bahiaFile, PHONE } from '../support/bahia';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { alternating, reportRatio } from '../support/measure';
import { htmlPage, PEER_MAP, PEER_TAGS, peerFiles, serveFiles } from '../support/peer';
import { repeatShapefile } from '../support/repeat-shapefile';

const ROUNDS = 5;
/** Colouring adds less than one draw differs from the next, so it takes more of them to see. */
const COLOUR_ROUNDS = 21;

/** Otherwise every step would last at least a sixtieth of a second, however little it did. */
const UNPACED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

type Times = Record<'draw' | 'pan' | 'zoom', number>;

/** A step ends when its frame has been painted. Reading a pixel makes the canvas finish its work. */
const STEPS = `
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
    for (const canvas of document.querySelectorAll('canvas')) {
      const probe = new OffscreenCanvas(1, 1).getContext('2d');
      probe.drawImage(canvas, 0, 0, 1, 1);
      probe.getImageData(0, 0, 1, 1);
    }
    done();
  })));
  const part = (x, size) => ({ west: x - size / 2, east: x + size / 2, south: 0.5 - size / 2, north: 0.5 + size / 2 });

  async function run(path) {
    const fields = await (await fetch(path)).json();
    const timed = async (steps) => {
      const start = performance.now();
      for (const step of steps) await Promise.resolve(step()).then(painted);
      return performance.now() - start;
    };
    let show;
    const draw = await timed([async () => (show = await open(fields))]);
    const pan = await timed([0.4, 0.3, 0.4, 0.5, 0.6, 0.7, 0.6, 0.5].map((x) => () => show(part(x, 1))));
    const zoom = await timed([2, 4, 8, 16, 8, 4, 2, 1].map((times) => () => show(part(0.5, 1 / times))));
    return { draw, pan, zoom };
  }`;

const OURS = `const open = (fields) => stage.draw(fields);`;
const COLOURED = `const open = (fields) => stage.draw(fields, true);`;
const THEIRS = `${PEER_MAP}
  function open(fields) {
    const features = fields.map((geometry) => ({ type: 'Feature', geometry }));
    const { map, extent: [west, south, east, north] } = peerMap({ type: 'FeatureCollection', features });
    const x = (fraction) => west + fraction * (east - west);
    const y = (fraction) => south + fraction * (north - south);
    return (part) => {
      map.getView().fit([x(part.west), y(part.south), x(part.east), y(part.north)], { padding: [32, 32, 32, 32] });
      map.renderSync();
    };
  }`;

async function fieldsOf(times: number): Promise<string> {
  const { areas } = await readAs('boundaries', repeatShapefile(bahiaFile(), times), undefined);
  return JSON.stringify(areas.map(({ geometry }) => geometry));
}

const [stage] = (await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    lib: { entry: 'scripts/support/map-stage.ts', formats: ['iife'], name: 'stage' },
  },
  define: { 'process.env.NODE_ENV': '"production"' },
})) as [Rolldown.RolldownOutput];
const pageWith = (head: string, script: string): string =>
  htmlPage(head, `<div id="map"></div><script>${STEPS}${script}</script>`);
const site = await serveFiles({
  '/1': await fieldsOf(1),
  '/10': await fieldsOf(10),
  ...peerFiles(),
  '/stage.js': stage.output[0].code,
  '/ours': pageWith('<script src="/stage.js"></script>', OURS),
  '/coloured': pageWith('<script src="/stage.js"></script>', COLOURED),
  '/theirs': pageWith(PEER_TAGS, THEIRS),
});
const browser = await chromium.launch({
  executablePath: ensureChromium(),
  args: [...LOOPBACK_ONLY, ...UNPACED],
});

async function timesOf(side: string, times: number): Promise<Times> {
  const page = await browser.newPage(PHONE);
  await page.goto(`${site.url}/${side}`);
  const taken = await page.evaluate<Times>(`run('/${times}')`);
  if (process.env.EDAFO_SCREENSHOTS)
    await page.screenshot({ path: `${process.env.EDAFO_SCREENSHOTS}/map-${side}-${times}.png` });
  await page.close();
  return taken;
}

try {
  for (const times of [1, 10]) {
    const runs: [Times, Times][] = [];
    for (let round = 0; round < ROUNDS; round++)
      runs.push([await timesOf('ours', times), await timesOf('theirs', times)]);
    const labels = {
      draw: `Draw ${1854 * times} fields`,
      pan: '  eight pans',
      zoom: '  eight zooms',
    };
    for (const [step, label] of Object.entries(labels) as [keyof Times, string][]) {
      const side = (index: 0 | 1): number[] => runs.map((run) => run[index][step]);
      reportRatio(label, [side(0), side(1)], 'ms');
    }
    const drawing = (side: string) => async () => (await timesOf(side, times)).draw;
    reportRatio(
      '  draw coloured, beside plain',
      await alternating(drawing('coloured'), drawing('ours'), COLOUR_ROUNDS),
      'ms',
    );
  }
} finally {
  await browser.close();
  site.close();
}
