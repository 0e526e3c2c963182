import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, DESKTOP, link, review, shows, useApp } from '../support/browser';
import { finishedSample, photo, publishedSample, receivedSample } from '../support/field-work';
import { resultOf, valuatedSample } from '../support/lab-work';
import { pdfPages } from '../support/pdf';

const app = useApp();

const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const region = (scope, name) => scope.getByRole('region', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const statusOf = async ({ _id }) =>
  (await (await app.as('owner')).get(`samples/${_id}`)).sample.status;

async function downloaded(page, control) {
  const download = page.waitForEvent('download');
  await control.click();
  return readFileSync(await (await download).path());
}

async function scanAndOpen(sample) {
  await app.showToCamera(sample.container.code);
  const page = await app.visitAs('lab', '/lab');
  await button(page, 'Scan QR').click();
  await shows(page, `${sample.name} received under folio`);
  await button(page.getByRole('dialog'), 'Close').click();
  await page.getByRole('link', { name: /received under folio/ }).click();
  return page;
}

async function publish(page, expected, screenshot) {
  await button(page, 'Review and publish').click();
  await shows(page.getByRole('dialog'), expected);
  if (screenshot) await review(page, screenshot);
  await button(page.getByRole('dialog'), 'Publish').click();
  await button(page, 'Correct').waitFor();
}

async function enterValuation(page) {
  await button(page, 'Add isolate').click();
  await page.keyboard.type('Fusarium F-1');
  const chooser = page.waitForEvent('filechooser');
  await button(group(page, 'Isolate 1'), 'Add photo').click();
  const buffer = await photo().jpeg().toBuffer();
  await (await chooser).setFiles({ name: 'plate.jpg', mimeType: 'image/jpeg', buffer });
  await button(page, 'Add confrontation').click();
  await page.keyboard.type('Trichoderma T-1\n64');
  await button(region(page, 'Phosphorus solubilisation'), 'Add strain').click();
  await page.keyboard.type('Bacillus B-1\n2,4');
  const aia = region(page, 'AIA production');
  await button(aia, 'Add strain').click();
  await page.keyboard.type('Bacillus B-1');
  await group(aia, 'Reading 1').getByLabel('ppm').focus();
  await page.keyboard.type('1\n18\n\n30');
  await page.getByRole('img', { name: 'Plate of Fusarium F-1' }).waitFor();
}

test('an initial sample is scanned, measured by keyboard, valuated and published', async () => {
  const sample = await finishedSample(app, { name: 'North terrace' });
  const page = await scanAndOpen(sample);
  await group(page, 'pH').getByLabel('Method').fill('1:2 in water');
  await group(page, 'pH').getByLabel('Value').focus();
  await page.keyboard.type('6,4\n\n<0.5');
  await button(page, 'Add test').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Phytophthora cinnamomi');
  expect(await dialog.getByRole('radio', { name: 'Oomycete' }).isChecked()).toBe(true);
  await dialog.getByLabel('Unit').fill('CFU/g');
  await page.keyboard.press('Enter');
  await group(page, 'Phytophthora cinnamomi').getByLabel('Concentration').fill('-3');
  await page.keyboard.press('Control+Enter');
  await shows(page, 'Must be 0 or more');
  await group(page, 'Phytophthora cinnamomi').getByLabel('Concentration').fill('>900');
  await review(page, 'lab-measurement');
  await publish(page, '> 900 CFU/g', 'lab-review');

  await tab(page, 'Valuation').click();
  await enterValuation(page);
  await review(page, 'lab-valuation');
  await publish(page, '64 % inhibition');
  await tab(page, 'Custody').click();
  await shows(region(page, 'Chain of custody'), 'Valuation published');
  await review(page, 'lab-custody');

  expect(await statusOf(sample)).toBe('VALUATED');
  const { measurement, valuation } = await (await app.as('lab')).get(`lab/worksheet/${sample._id}`);
  expect(measurement.pCTests).toMatchObject({
    ph: 6.4,
    organicMaterial: 0.5,
    details: { ph: { method: '1:2 in water' }, organicMaterial: { qualifier: '<' } },
  });
  expect(valuation.regionalized[0].image).toContain('/files/');
  expect(valuation.nutritionTests.phosphorus).toMatchObject([
    { isControl: true },
    { solubilization: 2.4 },
  ]);
  expect(valuation.biostimulationTests.AIA[0].dataChart.data.map(({ time }) => time)).toEqual([
    0, 24, 72,
  ]);
});

test('a monitoring sample stays shut while measured, then is published and corrected', async () => {
  const sample = await finishedSample(app, { name: 'South terrace', tracingStatus: 'MONITORING' });
  const lab = await scanAndOpen(sample);
  await group(lab, 'pH').getByLabel('Value').fill('4.7');
  const technician = await app.as('technician');
  await technician.post('lab/save-measure', { sampleId: sample._id, pCTests: { ph: 9 } });
  const refreshed = lab.waitForResponse(/lab\/worksheet/);
  await button(lab, 'Save draft').click();
  await (await refreshed).finished();
  await shows(lab, 'save again to replace their change');
  await review(lab, 'lab-conflict');
  await button(lab, 'Save draft').click();
  await shows(lab, 'Draft saved');
  const owner = await app.visitAs('owner', `/result-list/${sample.soilArea._id}`);
  await owner.getByRole('button', { name: /^Folio/ }).click();
  await shows(owner, 'Analysis in progress');

  await publish(lab, 'Acidic');
  expect(await statusOf(sample)).toBe('MEASURED');
  expect(await tab(lab, 'Valuation').count()).toBe(0);
  await button(lab, 'Correct').click();
  await lab.getByLabel('Reason').fill('Digits swapped');
  await button(lab, 'Start correction').click();
  await group(lab, 'pH').getByLabel('Value').fill('7.4');
  await publish(lab, 'Alkaline');

  await owner.reload();
  await owner.getByRole('link', { name: /^Folio/ }).click();
  await shows(owner, 'Corrected result, revision 2: Digits swapped');
  await button(region(owner, 'Earlier revisions'), 'Open').click();
  const old = owner.getByRole('dialog');
  await shows(old, 'Acidic');
  const pages = await pdfPages(await downloaded(owner, button(old, 'Download PDF')));
  expect(pages.join(' ')).toContain('pH 4.7 6 to 7 Acidic');
});

test('a worksheet in Portuguese shows commas and its own units, and changes nothing untouched', async () => {
  const lab = await app.as('lab');
  const { _id: sampleId, folioAnalysis } = await receivedSample(app);
  const readings = [
    { test: 'Fusarium oxysporum', value: 1.125, cq: 21.375, unit: 'copies/g' },
    { test: 'Bacillus subtilis', value: 1500, unit: 'copies/g' },
  ];
  await lab.post('lab/save-readings', { sampleId, readings });
  const phone = { locale: 'pt-BR', viewport: { width: 360, height: 800 } };
  const page = await app.visitAs('lab', `/lab/sample/${sampleId}`, phone);
  const [untouched, edited] = readings.map(({ test: name }) => group(page, name));
  const shown = (row) =>
    Promise.all(['Cq', 'Concentração', 'Unidade'].map((name) => row.getByLabel(name).inputValue()));
  expect(await shown(untouched)).toEqual(['21,3750', '1,125', 'cópias/g']);

  await edited.getByLabel('Cq').pressSequentially('25.5');
  await edited.getByLabel('Unidade').fill('UFC/g');
  expect(await shown(edited)).toEqual(['25.5', '1500', 'UFC/g']);
  await button(page, 'Salvar rascunho').click();
  const stored = async () => (await lab.get(`lab/worksheet/${sampleId}`)).measurement.readings;
  await expect
    .poll(stored)
    .toEqual(
      expect.arrayContaining(
        [readings[0], { ...readings[1], cq: 25.5, unit: 'CFU/g' }].map((one) =>
          expect.objectContaining(one),
        ),
      ),
    );

  await page.goto(`/lab/review?folio=${folioAnalysis}`);
  await page.getByRole('gridcell', { name: '1,125', exact: true }).waitFor();
  await page.getByRole('columnheader', { name: /Bacillus subtilis.*UFC\/g/ }).waitFor();
});

test('a PDF waits for a busy server by itself, and says so', async () => {
  const sample = await publishedSample(app, { name: '北区 حقل' });
  const page = await app.visitAs('owner', `/result-detail/${sample.folioAnalysis}`);
  let isBusy = true;
  await page.route('**/api/reports/results/**', (route) =>
    isBusy
      ? route.fulfill({ status: 503, json: { error: true, reason: 'busy', retryAfter: 0.5 } })
      : route.continue(),
  );
  const pdf = downloaded(page, button(page, 'Download PDF'));
  await shows(page, 'The server is busy.');
  isBusy = false;
  expect((await pdfPages(await pdf)).join(' ')).toContain('北区');
});

test('a scanner that runs ahead of the network loses no kit', async () => {
  const kits = [];
  while (kits.length < 3) kits.push(await finishedSample(app, { name: `Batch ${kits.length}` }));
  const [first, second, third] = kits.map(({ container }) => container.code);
  const page = await app.visitAs('technician', '/lab', DESKTOP);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/lab/receive', (route) => held.then(() => route.continue()));
  await page.getByLabel('Kit code').focus();
  await page.keyboard.type(`${first}\n${second}`);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`99999999999999\n${first}\n${third}\n`);
  release();
  for (const text of ['3 received', 'already received', 'No finished sample'])
    await shows(page, text);
  expect(await Promise.all(kits.map(statusOf))).toEqual(['RECEIVED', 'RECEIVED', 'RECEIVED']);
  await review(page, 'lab-reception');
});

test('a rejected sample reads as such to its grower', async () => {
  const sample = await receivedSample(app, { name: 'Torn bag' });
  const lab = await app.visitAs('technician', `/lab/sample/${sample._id}`);
  await button(lab, 'Reject sample').click();
  await lab.getByLabel('Reason').fill('The bag was open');
  await button(lab.getByRole('dialog'), 'Reject sample').click();
  await shows(lab, 'rejected this sample: The bag was open');

  const owner = await app.visitAs('owner', `/result-list/${sample.soilArea._id}`);
  await shows(owner, /^Rejected$/);
  await link(owner, `Folio ${sample.folioAnalysis}`).click();
  await shows(owner, 'The bag was open');
  await button(owner, 'Download PDF').click();
  await shows(owner, 'The PDF is not available');
});

test('the viewer plots AIA to scale, hides controls and exports safe CSV', async () => {
  const sample = await valuatedSample(app, { name: '=HYPERLINK("x")' });
  const page = await app.visitAs(
    'owner',
    `/result-detail/${sample.folioAnalysis}?sampleId=${sample._id}`,
    DESKTOP,
  );
  await tab(page, 'Valuation').click();
  await shows(page, 'Index 2.4');
  expect(await page.getByText('Sterile water').count()).toBe(0);

  const dots = (series) => page.locator(`.dataset-${series} circle:not([visibility="hidden"])`);
  await expect.poll(() => dots(0).count()).toBe(4);
  expect(await dots(1).count()).toBe(2);
  const xs = await dots(0).evaluateAll((all) => all.map((dot) => Number(dot.getAttribute('cx'))));
  const hours = xs.map((x) => Number(((72 * (x - xs[0])) / (xs[3] - xs[0])).toFixed(1)));
  expect(hours).toEqual([0, 1.5, 24, 72]);
  await dots(0).nth(2).hover();
  await shows(page.locator('.graph-svg-tip'), '<img src=x');
  await shows(page.locator('.graph-svg-tip'), 'Not measured');
  await page.getByRole('radio', { name: 'Fungi' }).check();
  await expect.poll(() => dots(0).count()).toBe(2);

  const csv = String(await downloaded(page, button(page, 'Export CSV')));
  expect(csv).toContain(`"'=HYPERLINK(""x"")"`);
  expect(csv).toContain('Verticillium dahliae,,,copies/g,,,Not detected');
  expect(csv).toContain('Fusarium F-7 / Bacillus B-9,,-4,%');
});

test('the area profile follows each organism, and never plots not detected as an amount', async () => {
  const owner = await app.as('owner');
  const first = await publishedSample(app, { dateTaken: '2026-04-01T12:00:00Z' });
  const area = { _id: first.soilArea._id, client: first.client._id };
  const measurement = { microbiological: { notDetecteds: [{ name: 'Fusarium oxysporum' }] } };
  await publishedSample(app, { area, measurement });
  const page = await app.visitAs('technician', `/area/${area._id}`);
  const fusarium = group(page, 'Fusarium oxysporum');
  await shows(fusarium, 'Not detected');
  expect(await fusarium.locator('.time-mark').allTextContents()).toEqual(['', 'ND']);
  expect(await fusarium.locator('line').count()).toBe(0);
  await shows(group(page, 'pH'), 'Not tested');
  await button(page, 'Earlier sample').click();
  await shows(fusarium, '420,000 copies/g');
  expect(await region(page, 'Applications').count()).toBe(0);

  const { folios } = await owner.post('samples/get-analysis-by-client', { client: area.client });
  const { folio } = folios.findLast(({ status }) => status === 'VALUATED');
  const demo = await app.visitAs('owner', `/result-detail/${folio}`);
  await demo.getByRole('radio', { name: 'La Loma' }).check();
  await review(demo, 'result-measurement');
  await demo.route(/\/chart-[\w-]{8}\.js$/, (route) => route.abort(), { times: 1 });
  await tab(demo, 'Valuation').click();
  await shows(demo, 'Part of this page could not be loaded');
  await demo.getByRole('columnheader', { name: /\(ppm\)/ }).waitFor();
  await button(demo, 'Try again').click();
  await tab(demo, 'Valuation').click();
  await demo.locator('.frappe-chart').waitFor();
  await review(demo, 'result-valuation');
  await link(demo, 'Area profile').click();
  await group(demo, 'Organic matter, 0–20\u00a0cm').waitFor();
  await review(demo, 'area-profile');
  // Without motion, no button is measured halfway between the two themes.
  await demo.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await review(demo, 'area-profile-dark');
});

test('a manager edits the catalogue, and the next result follows it', async () => {
  const page = await app.visitAs('lab', '/lab/catalogue');
  await button(page, 'Edit Fusarium oxysporum').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('High above').fill('5');
  await button(dialog, 'Save').click();
  await shows(dialog, 'Must not be below the lower limit');
  await dialog.getByLabel('High above').fill('1e6');
  await button(dialog, 'Save').click();
  await dialog.waitFor({ state: 'detached' });
  await button(page, 'Edit pH').click();
  await dialog.getByLabel('High above').fill('7.5');
  await button(dialog, 'Add limits for a crop').click();
  await group(dialog, 'Crop limits 1').getByRole('combobox').fill('Strawberry');
  await page.getByRole('option', { name: 'Strawberry', exact: true }).click();
  await group(dialog, 'Crop limits 1').getByLabel('High above').fill('8');
  await review(page, 'lab-test');
  await button(dialog, 'Save').click();
  await shows(page, 'Strawberry: High above 8');

  await button(page, 'Pick tests').click();
  await dialog.getByLabel('Boron').first().check();
  await dialog.getByRole('searchbox').fill('clubroot');
  await dialog.getByLabel('Plasmodiophora').check();
  await dialog.getByLabel('Unit').fill('copies/g');
  await review(page, 'lab-pick-tests');
  await button(dialog, 'Add 2 tests').click();
  await shows(page, 'Protist · Clubroot · copies/g');
  await review(page, 'lab-catalogue');

  const { measure } = await resultOf(await app.as('owner'), await publishedSample(app));
  expect(measure.microbiological.threats[0].interpretation).toBe('medium');
  expect(measure.pCTests.details.ph.level).toBe('medium');
});

test('entries that were being typed when a colleague published are kept for a correction', async () => {
  const lab = await app.as('lab');
  const { _id: sampleId } = await receivedSample(app, { tracingStatus: 'MONITORING' });
  const page = await app.visitAs('lab', `/lab/sample/${sampleId}`);
  const comment = page.getByLabel('Comment for the grower');
  await comment.fill('Resample in spring');
  await lab.post('lab/save-measure', { sampleId, pCTests: { ph: 6.5 } });
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  await button(page, 'Save draft').click();
  await shows(page, 'This was published while you were typing');
  expect(await comment.inputValue()).toBe('Resample in spring');
});
