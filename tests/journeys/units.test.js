import { expect, test } from 'vitest';
import { button, review, shows, useApp } from '../support/browser';
import { protocolPayload } from '../support/commerce';
import { finishedSample, plantedArea, publishedSample } from '../support/field-work';
import { fetchPdfPages } from '../support/pdf';

const app = useApp();

test('acres and inches reach screens, forms and PDFs, and what is stored stays metric', async () => {
  const sampler = await app.as('sampler');
  const area = await plantedArea(sampler, await app.farmId(), 'Home quarter');
  const published = await publishedSample(app, { area, depthTop: 0, depth: 15.24 });
  const sample = await finishedSample(app, { area, depthTop: 0, depth: 20 });
  const stored = async () => (await sampler.get(`samples/${sample._id}`)).sample;

  const page = await app.visitAs('sampler', '/profile');
  await page.getByRole('radio', { name: 'Acres and inches' }).check();
  await review(page, 'units-profile');
  await button(page, 'Save').click();
  await page.waitForURL((url) => url.pathname !== '/profile');

  await page.goto(`/sample-detail/${sample._id}`);
  await shows(page, '0–7.87 in');
  const depth = page.getByLabel('Depth in inches');
  async function edit(change) {
    await button(page, 'Update').click();
    await change();
    await button(page.getByRole('dialog'), 'Save').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await edit(async () => {
    expect(await depth.inputValue()).toBe('0-7.87');
    await page.getByRole('radio', { name: 'Monitoring' }).check();
  });
  expect(await stored()).toMatchObject({ depth: 20, tracingStatus: 'MONITORING' });
  await edit(async () => {
    await depth.clear();
    await depth.pressSequentially('6-12.5');
  });
  expect(await stored()).toMatchObject({ depthTop: 15.24, depth: 31.75 });

  const asked = page.waitForResponse(/get-results-v2/);
  await page.goto(`/result-detail/${published.folioAnalysis}?sampleId=${published._id}`);
  const text = (await fetchPdfPages((await (await asked).json()).url)).join(' ');
  expect(text).toContain('0–6 in');
  expect(text).toContain('11.41 ac');
  expect(text).not.toMatch(/\d (cm|Ha)\b/);

  await page.goto(`/parts/${area._id}`);
  await page.getByLabel('Side of a cell in feet').fill('330');
  await shows(page, '2.50 ac');
  expect(await page.locator('.leaflet-control-scale').innerText()).toMatch(/^\d+ (ft|mi)$/);
  await review(page, 'units-grid');
  await button(page, 'Use these parts').click();
  await button(page, 'Add a depth').click();
  expect(await depth.evaluateAll((fields) => fields.map(({ value }) => value))).toEqual([
    '0-6',
    '6-12',
  ]);
  await review(page, 'units-visit');
  const { divided } = await sampler.get(`soilAreas/parts/${area._id}`);
  expect(divided.division.grid.size).toBe(100.584);

  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await shows(page, '11.41 ac');
});

test('a seller who counts in acres types prices and doses for one, and shares links in acres', async () => {
  const seller = await app.as('seller');
  const area = await plantedArea(seller, await app.farmId(), 'Priced quarter');
  const { profitVersion } = await seller.post('profit/add', protocolPayload(area));
  const page = await app.visitAs('seller', '/profile');
  await page.getByRole('radio', { name: 'Acres and inches' }).check();
  await button(page, 'Save').click();
  await page.waitForURL((url) => url.pathname !== '/profile');

  await page.goto(`/profit-detail/${profitVersion._id}`);
  await button(page, 'Edit doses and price').click();
  await button(page, 'Add a dose').click();
  await page.getByLabel('Product').selectOption('Bacillus blend');
  await page.getByLabel('L/ac').pressSequentially('1,50');
  await page.getByLabel('Price per ac').pressSequentially('100');
  expect(await page.getByLabel('L/ac').inputValue()).toBe('1,50');
  await button(page, 'Save').click();
  // 247.11 for each of 4.62 hectares.
  await shows(page, '1,141.65 MXN');
  await shows(page, '100.00 MXN (247.11 MXN/Ha)');
  await shows(page, '1.5 L/ac');
  await review(page, 'units-protocol');

  const headers = { units: 'us' };
  const owner = await app.as('owner');
  const shared = await owner.post('public-links/create', { areaId: area._id }, headers);
  await page.goto(shared.url);
  await shows(page, '11.41 ac');
});
