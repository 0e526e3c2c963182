/** The gzipped script and style that each element, and the app's first screens, fetch before they show. */
import { chromium } from 'playwright-core';
import { sessionAs } from '../support/api';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { isPolygonDrawn, loadAlone, screenKilobytes } from '../support/first-load';
import { report } from '../support/measure';
import { scratchDemo } from '../support/scratch-demo';

const edafo = await scratchDemo();
const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
try {
  const { token, user, post } = await sessionAs(edafo.url, 'owner');
  const { folios } = await post<{ folios: { folio: string; status: string }[] }>(
    'samples/get-analysis-by-client',
    { client: user.commercialOrganizationId },
  );
  const attributes = { folio: folios.find(({ status }) => status === 'VALUATED')?.folio ?? '' };

  for (const folder of ['', 'lite/']) {
    const load = (name: string) =>
      loadAlone(browser, { edafo: edafo.url, module: `${folder}${name}.js`, token, attributes });
    const map = await load('area-map');
    await map.page.waitForFunction(isPolygonDrawn);
    report(`${folder}area-map.js, to its polygons`, await map.kB(), 'kB');
    const table = await load('attention');
    await table.page.locator('.attention-row').first().waitFor();
    report(`${folder}attention.js, to its rows`, await table.kB(), 'kB');
    const { page, kB } = await load('results-chart');
    await page.locator('[part="chart"]').first().waitFor();
    report(`${folder}results-chart.js, to its chart`, await kB(), 'kB');
    await page.getByRole('tab', { name: 'Valuation' }).click();
    await page.locator('.frappe-chart').waitFor();
    report("  with the valuation tab's chart too", await kB(), 'kB');
  }

  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(`${edafo.url}/login`);
  await page.getByLabel('Email').waitFor();
  report("The app's sign-in screen", await page.evaluate(screenKilobytes), 'kB');
  await page.evaluate(
    `Object.assign(localStorage, ${JSON.stringify({ token, user: JSON.stringify(user) })})`,
  );
  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${edafo.url}/territory`, { waitUntil: 'networkidle' });
    await page.locator('.map[data-ready="true"]').waitFor();
    report(`The app's territory screen, ${width} px`, await page.evaluate(screenKilobytes), 'kB');
  }
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
}
