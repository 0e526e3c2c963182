/** The map of a client with 2,000 planted areas: requests, time to load, and the longest tasks. */
import { chromium, type Page } from 'playwright-core';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs } from '../support/api';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { report, timed } from '../support/measure';
import { scratchDemo } from '../support/scratch-demo';

const AREAS = 2000;
const SETTLE_MS = 1500;
const edafo = await scratchDemo();
const { token, user, post } = await sessionAs(edafo.url, 'neighbour');

/** Fields of twelve corners, in rows of fifty, each with a crop cycle. */
async function plantFields(client: string): Promise<void> {
  const cycle = {
    landUse: 'cropLand',
    cropCycle: 'corn',
    startDate: '2026-03-01',
    endDate: '2026-10-01',
  };
  for (let index = 0; index < AREAS; index++) {
    const centre = offset(DEFAULT_CENTRE, (index % 50) * 300, Math.floor(index / 50) * 300);
    const polygon = circleRing(centre, 140).filter((_corner, step) => step % 3 === 0);
    const _id = newId();
    await post('soilAreas/create-area', { _id, client, name: `Field ${index}`, polygon });
    await post('crops/update-crop-cycle', { ...cycle, area: _id });
  }
}

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds: by the clock, and of the processor's time. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** On a busy machine the clock counts waiting too, so the processor's own time is given beside it. */
async function longestTask(
  page: Page,
  during: string,
  work: () => Promise<unknown>,
): Promise<void> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  await page.waitForTimeout(SETTLE_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const pages = traceEvents
    .filter(({ args }) => args.name === 'CrRendererMain')
    .map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ name, tid }) => name === 'RunTask' && pages.includes(tid));
  if (tasks.length === 0) throw new Error('The trace has no tasks of the page');
  const longest = (by: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[by] ?? 0), 0) / 1000;
  report(`Longest task ${during}`, longest('dur'), 'ms');
  report('  in processor time', longest('tdur'), 'ms');
}

async function measure(page: Page): Promise<void> {
  const press = (selector: string): Promise<void> => page.locator(selector).first().click();
  let requests = 0;
  page.on('request', (request) => (requests += Number(request.url().includes('/soilAreas/'))));
  await longestTask(page, 'while loading', async () => {
    const [, milliseconds] = await timed(async () => {
      await page.goto(`${edafo.url}/territory`);
      await page.locator('.map[data-ready="true"]').waitFor();
    });
    report('Until the map shows', milliseconds, 'ms');
    report('Requests for areas', requests, '');
  });
  await longestTask(page, 'on selecting an area', () => press('.territory-rows button'));
  await longestTask(page, 'on showing them all again', () =>
    press('.territory-heading [aria-label="Close"]'),
  );
  await longestTask(page, 'while drawing among them', async () => {
    await press('.territory-panel [data-variant="primary"]');
    for (const x of [200, 300, 400])
      await page.locator('.map').click({ position: { x, y: 200 + (x % 200) } });
  });
}

const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
try {
  await plantFields(user.commercialOrganizationId);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  const stored = JSON.stringify({ token, user: JSON.stringify(user) });
  await page.addInitScript(`Object.assign(localStorage, ${stored})`);
  await measure(page);
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
}
