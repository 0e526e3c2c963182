/** The map of a client with 2,000 planted areas: requests, time to load, and the longest tasks. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { DEMO_PASSWORD } from '../../src/domain/demo';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { startEdafo } from '../support/edafo-process';
import { report, timed } from '../support/measure';

const AREAS = 2000;
const SETTLE_MS = 1500;
const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const edafo = await startEdafo('demo', { EDAFO_DATA: folder });

async function post<Reply>(path: string, body: object, token = ''): Promise<Reply> {
  const request = { method: 'POST', headers: { authorization: token }, body: JSON.stringify(body) };
  const response = await fetch(`${edafo.url}/api/${path}`, request);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** Fields of twelve corners, in rows of fifty, each with a crop cycle. */
async function plantFields(client: string, token: string): Promise<void> {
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
    await post('soilAreas/create-area', { _id, client, name: `Field ${index}`, polygon }, token);
    await post('crops/update-crop-cycle', { ...cycle, area: _id }, token);
  }
}

/** Chromium reports only tasks of over 50 ms, so 0 means that there was none. */
async function reportLongestTask(page: Page, during: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  report(
    `Longest task ${during}`,
    await page.evaluate<number>('Math.max(0, ...tasks.splice(0))'),
    'ms',
  );
}

async function measure(page: Page): Promise<void> {
  const press = (selector: string): Promise<void> => page.locator(selector).first().click();
  let requests = 0;
  page.on('request', (request) => (requests += Number(request.url().includes('/soilAreas/'))));
  const [, milliseconds] = await timed(async () => {
    await page.goto(`${edafo.url}/territory`);
    await page.locator('.map[data-ready="true"]').waitFor();
  });
  report('Until the map shows', milliseconds, 'ms');
  report('Requests for areas', requests, '');
  await reportLongestTask(page, 'while loading');
  await press('.territory-rows button');
  await reportLongestTask(page, 'on selecting an area');
  await press('.territory-heading [aria-label="Close"]');
  await reportLongestTask(page, 'on showing them all again');
  await press('.territory-panel [data-variant="primary"]');
  for (const [x, y] of [
    [200, 200],
    [400, 200],
    [400, 400],
    [200, 400],
  ] as const)
    await page.locator('.map').click({ position: { x, y } });
  await reportLongestTask(page, 'while drawing among them');
}

const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
try {
  type Session = { token: string; user: { commercialOrganizationId: string } };
  const { token, user } = await post<Session>('login', {
    email: 'neighbour@demo.example',
    password: DEMO_PASSWORD,
  });
  await plantFields(user.commercialOrganizationId, token);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  await page.addInitScript(`
    Object.assign(localStorage, ${JSON.stringify({ token, user: JSON.stringify(user) })});
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
      .observe({ type: 'longtask' });`);
  await measure(page);
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
  rmSync(folder, { recursive: true });
}
