import { expect, test } from 'vitest';
import { button, review, shows, useApp } from '../support/browser';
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
