/** From choosing a test to its painted surface, in a browser whose processor is slowed four times. */
import { chromium } from 'playwright-core';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { seededRandom } from '../../src/domain/random';
import { sessionAs } from '../support/api';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { median, report } from '../support/measure';
import { scratchDemo } from '../support/scratch-demo';

const RADIUS_M = 800;
const TESTS = ['p', 'k', 'ca', 'mg'];

const edafo = await scratchDemo();
const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
const { token, user, post } = await sessionAs(edafo.url, 'owner');

async function surveyedField(samples: number): Promise<string> {
  const [areaId, client, random] = [newId(), user.commercialOrganizationId, seededRandom(7919)];
  const polygon = circleRing(DEFAULT_CENTRE, RADIUS_M);
  await post('soilAreas/create-area', { _id: areaId, client, name: 'Surveyed', polygon });
  const rows = Array.from({ length: samples }, () => {
    const [reach, turn] = [RADIUS_M * Math.sqrt(random()), random(0, 2 * Math.PI)];
    const [east, north] = [reach * Math.cos(turn), reach * Math.sin(turn)];
    const values = TESTS.map((test, index) => ({
      test,
      unit: 'mg/kg',
      value: Math.round(
        50 + 30 * Math.sin(east / 200 + index) * Math.cos(north / 300) + random(0, 15),
      ),
    }));
    return { areaId, date: '2024-04-01', location: offset(DEFAULT_CENTRE, east, north), values };
  });
  await post('results/import-history', { client, source: 'Benchmark', rows });
  return areaId;
}

/** Runs in the page. Gives the wait, and the longest gap between two frames meanwhile. */
async function showTest(index: number): Promise<[wait: number, freeze: number]> {
  const select = document.querySelector<HTMLSelectElement>('.field-map-choices select');
  const before = document.querySelector('.field-map-zone')?.getAttribute('d');
  const start = performance.now();
  Object.assign(select ?? {}, { selectedIndex: index });
  select?.dispatchEvent(new Event('change', { bubbles: true }));
  let [last, freeze, isPainted] = [start, 0, false];
  while (!isPainted) {
    const shown = document.querySelector('.field-map-zone')?.getAttribute('d');
    isPainted = Boolean(shown) && shown !== before;
    await new Promise(requestAnimationFrame);
    freeze = Math.max(freeze, performance.now() - last);
    last = performance.now();
  }
  return [last - start, freeze];
}

async function measure(samples: number): Promise<void> {
  const localStorage = Object.entries({ token, user: JSON.stringify(user) }).map(
    ([name, value]) => ({ name, value }),
  );
  const storageState = { cookies: [], origins: [{ origin: edafo.url, localStorage }] };
  const page = await browser.newPage({ storageState, serviceWorkers: 'block' });
  await page.goto(`${edafo.url}/area/${await surveyedField(samples)}`);
  await page.locator('.field-map-zone').first().scrollIntoViewIfNeeded({ timeout: 120_000 });
  const debug = await page.context().newCDPSession(page);
  await debug.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const runs: [number, number][] = [];
  for (let index = 1; index < TESTS.length; index++)
    runs.push(await page.evaluate(showTest, index));
  report(`A surface from ${samples} samples`, median(runs.map(([wait]) => wait)), 'ms');
  report('  the longest frame meanwhile', Math.max(...runs.map(([, freeze]) => freeze)), 'ms');
  await page.close();
}

try {
  await measure(200);
  await measure(2000);
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
}
