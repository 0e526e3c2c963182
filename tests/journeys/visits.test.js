import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { lightestChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import {
  button,
  link,
  PHONE,
  review,
  shows,
  signInThroughForm,
  tapMap,
  useApp,
} from '../support/browser';
import { plantedArea } from '../support/field-work';
import { qrPicture } from '../support/qr';
import { realFiles } from '../support/real-files';
import { chooseFile } from '../support/sheets';
import { signalTo } from '../support/signal';
import { latticeRows, publishBags } from '../support/visits';

const app = useApp();
const dialogOf = (page) => page.getByRole('dialog').last();

/** A phone that keeps its storage when it is switched off. */
function phoneOn(signal, errors) {
  let context;
  onTestFinished(() => Promise.all([context?.close(), signal.close()]));
  return async (path) => {
    await context?.close();
    context = await chromium.launchPersistentContext(join(app.env.EDAFO_DATA, 'phone'), {
      ...PHONE,
      executablePath: lightestChromium(),
      args: LOOPBACK_ONLY,
      baseURL: signal.url,
      locale: 'en-GB',
      permissions: ['geolocation'],
      offline: signal.state === 'down',
    });
    context.on('weberror', (event) => errors.push(event.error().stack));
    const [page] = context.pages();
    await page.goto(path);
    return page;
  };
}

async function scan(page, label, code) {
  await button(page, `Scan ${label}`).click();
  await chooseFile(dialogOf(page), 'code.jpg', await (await qrPicture(code)).jpeg().toBuffer());
}

async function downloaded(page) {
  const download = page.waitForEvent('download');
  await button(dialogOf(page), 'Download').click();
  return readFileSync(await (await download).path());
}

test('a two-depth grid is walked with no signal and a restart, sent with one tick, and mapped', async () => {
  const [sampler, lab, client] = [await app.as('sampler'), await app.as('lab'), await app.farmId()];
  const { _id: areaId } = await plantedArea(sampler, client, 'North');
  const kits = (await sampler.post('containers/codes', { client })).containers.map(
    ({ code }) => code,
  );
  const [signal, errors] = [await signalTo(app.url), []];
  const switchOn = phoneOn(signal, errors);

  let page = await switchOn(`/login?next=/territory/${areaId}?clientId=${client}`);
  await signInThroughForm(page, 'sampler');
  await link(page, 'Sample by parts').click();
  await link(page, 'Divide the area').click();
  await page.getByLabel('Side of a cell').fill('3');
  await shows(page, /That would make about 5,1\d\d parts/);
  await page.getByLabel('Side of a cell').fill('75');
  await shows(page, '9 parts · 4.6');
  await review(page, 'divide-grid');
  await button(page, 'Use these parts').click();
  await shows(page, '9 cells');
  await page.goto('/field');
  await button(
    page.getByRole('listitem').filter({ hasText: 'Rancho Los Mezquites' }),
    'Prepare for the field',
  ).click();
  await page.getByText('its three languages and the scanner').waitFor({ timeout: 90_000 });
  await shows(page, 'maps show outlines and no imagery');
  const { parts } = (await sampler.get(`soilAreas/parts/${areaId}`)).divided.division;
  const standAt = (number) => {
    const { lat, lng } = parts[number - 1].location;
    return page.context().setGeolocation({ latitude: lat, longitude: lng, accuracy: 3 });
  };

  signal.state = 'down';
  page = await switchOn(`/visit/${areaId}`);
  await standAt(1);
  await page.getByRole('radio', { name: 'Monitoring' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
  await button(page, 'Add a depth').click();
  await shows(page, '18 kits needed');
  await review(page, 'visit-start');
  await button(page, 'Start the visit').click();

  const depths = ['0–20 cm', '20–40 cm'];
  const codeOf = (part, layer) => kits[2 * part + layer];
  async function takePart(part) {
    await standAt(part);
    await shows(page, `You are at point ${part} of 9`);
    for (const [layer, depth] of depths.entries()) {
      await scan(page, `#${part} · ${depth}`, codeOf(part, layer));
      await shows(page, `Last: #${part}, ${depth}`);
    }
  }
  await takePart(1);
  await scan(page, '#2 · 0–20 cm', codeOf(1, 0));
  await shows(page, 'That bag is already #1, 0–20 cm.');
  await scan(page, '#2 · 0–20 cm', codeOf(3, 0));
  await button(dialogOf(page), 'It is from #2').click();
  await shows(page, '3 of 18 bags');
  await button(page, 'Undo my last bag').click();
  for (const part of [2, 3, 4]) await takePart(part);
  await shows(page, '8 of 18 bags');

  page = await switchOn(`/visit/${areaId}`);
  await standAt(4);
  await shows(page, 'To point 5 of 9');
  await review(page, 'visit-walk');
  await button(page, 'Skip this part').click();
  await button(dialogOf(page), 'Flooded').click();
  await button(dialogOf(page), 'Skip this part').click();
  for (const part of [6, 7, 8, 9]) await takePart(part);
  await button(page, 'End the visit').click();
  await shows(page, '16 bags · not all on the server yet');

  signal.state = 'up';
  page = await switchOn(`/visit/${areaId}`);
  await link(page, 'Send 16 bags').waitFor({ timeout: 60_000 });
  await page.goto(`/samples/${areaId}`);
  await page.getByLabel('Send its visit').first().check();
  await page.getByRole('button', { name: /^Send kit.*16/ }).click();
  await dialogOf(page).getByRole('radio').first().check();
  await button(page, 'Continue').click();
  await shows(page, 'North #9');
  await page.getByLabel(/postal code/i).fill('37000');
  await page.locator('button[type=submit]').click();
  await button(page, 'Continue').waitFor();
  expect(errors).toEqual([]);

  const { bags } = (await sampler.get(`visits/of-area/${areaId}`)).visited.visit;
  expect(bags.map(({ part, depth, code, status }) => [part, depth.top, code, status])).toEqual(
    [1, 2, 3, 4, 6, 7, 8, 9].flatMap((part) =>
      [0, 1].map((layer) => [part, 20 * layer, codeOf(part, layer), 'SENT']),
    ),
  );

  const withKits = bags.map((bag) => ({ ...bag, folio: bag.code }));
  const sample = await publishBags(lab, withKits, ({ part, depth }) => {
    const east = 1000 * (parts[part - 1].location.lng + 101.6);
    return [
      { test: 'ph', value: (5.5 + east - depth.top / 50).toFixed(1) },
      { test: 'Fusarium oxysporum', unit: 'copies/g', value: Math.round(300 * 10 ** (2 * east)) },
    ];
  });
  const earlier = latticeRows(areaId, '2024-04-01', (column, row) => [
    { test: 'ph', value: 5 + (column + row) / 4 },
  ]);
  await sampler.post('results/import-history', { client, source: 'Old laboratory', rows: earlier });

  page = await app.visitAs(
    'owner',
    `/result-detail/${sample.folioAnalysis}?sampleId=${sample._id}`,
  );
  await shows(page, 'Found in 8 of 8 samples');
  await shows(page, /It typically misses by a factor of/);
  await review(page, 'visit-result');
  const figures = page.getByRole('group', { name: 'The field in figures' });
  expect(await figures.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  await button(page, "See this bag's result").click();
  await shows(dialogOf(page), 'Fusarium oxysporum');
  await button(dialogOf(page), 'Close').click();
  await button(page, 'pH, 0–20 cm').click();
  await page.getByLabel('Estimate between the samples').uncheck();
  await page.getByLabel('Compare with').selectOption({ index: 1 });
  await expect.poll(() => page.locator('figure.field-map').count()).toBe(2);
  await review(page, 'visit-compared');

  await button(page, 'Export map').last().click();
  await page.getByRole('radio', { name: 'Rate map' }).check();
  await page.getByRole('radio', { name: 'GeoJSON' }).check();
  await page.getByLabel('Product').fill('Lime');
  const rates = await dialogOf(page)
    .getByLabel(/under|or more/i)
    .all();
  for (const [index, rate] of rates.entries()) await rate.fill(String(1000 * index));
  await review(page, 'visit-rates');
  const cells = JSON.parse(await downloaded(page)).features.map(({ properties }) => properties);
  const total = cells.reduce((sum, { rate, hectares }) => sum + rate * hectares, 0);
  const [, shown] = /In all: ([\d,.]+)/.exec(
    await dialogOf(page).getByText('In all').textContent(),
  );
  expect(cells).toHaveLength(8);
  expect(Number(shown.replace(',', ''))).toBeCloseTo(total, -0.5);

  const text = 'Work the east side last';
  await (await app.as('advisor')).post('advice/write', { sampleId: bags[1]._id, text });
  await page.goto(`/area/${areaId}`);
  await shows(page, text);

  if (process.env.EDAFO_SCREENSHOTS) {
    const { url } = await sampler.get(`strain/get-results-v2/${sample.folioAnalysis}`);
    writeFileSync(
      join(process.env.EDAFO_SCREENSHOTS, 'visit.pdf'),
      await (await fetch(url)).bytes(),
    );
  }
}, 240_000);

test('zones that were drawn over each other are named, survive a reload and can be trimmed', async () => {
  const { _id: areaId } = await plantedArea(await app.as('owner'), await app.farmId());
  const page = await app.visitAs('owner', `/parts/${areaId}`);
  await page.getByRole('tab', { name: 'Draw zones' }).click();
  for (const [left, right] of [
    [0.1, 0.55],
    [0.45, 0.8],
  ]) {
    await tapMap(page, [left, 0.4], [right, 0.4], [right, 0.9], [left, 0.9]);
    await button(page, 'Add this zone').click();
  }
  await shows(page, 'These zones overlap: Zone A, Zone B.');
  await review(page, 'divide-zones');
  await page.reload();
  await page.getByRole('tab', { name: 'Draw zones' }).click();
  await button(page, 'Leave the overlap to the earlier zone').click();
  await button(page, 'Use these parts').click();
  await shows(page, '2 zones');
});

const survey = realFiles('panels').find(({ heldOutRmse }) => heldOutRmse);

test.skipIf(!survey)('a real survey goes from its files to maps and parts', async () => {
  const points = readFileSync(survey.path);
  const owner = await app.as('owner');
  const page = await app.visitAs('owner', '/territory');
  await button(page, 'More actions').click();
  await button(page, 'Import boundaries').click();
  await chooseFile(
    dialogOf(page),
    'boundary.zip',
    readFileSync(survey.path.replace('points', 'boundary')),
  );
  await button(page, 'Import 1 area').click();
  await shows(page, '1 area imported');
  const { soilAreas } = await owner.post('soilAreas/get-areas-by-client', {
    organizationId: await app.farmId(),
  });
  const area = soilAreas.find(({ location }) => location.lat < 0);

  await page.goto(`/area/${area._id}`);
  await button(page, 'Import past results').click();
  await chooseFile(dialogOf(page), 'points.zip', points);
  await page.getByLabel('Source').fill('Survey');
  await page.getByLabel('Unit: Al+Hcmolc/').selectOption('cmolc/dm³');
  await page.getByLabel('Sampling date').fill('2021-05-01');
  await review(page, 'survey-import');
  await page.getByRole('button', { name: /^Import \d+ values/ }).click();
  await shows(page, 'values imported');
  await button(dialogOf(page), 'Close').last().click();
  await page.getByRole('button', { name: /^Clay/ }).first().click();
  await shows(page, 'Estimated between the samples by kriging.');
  await review(page, 'survey-map');
  await button(page, 'Export map').click();
  await page.getByRole('radio', { name: 'GeoJSON' }).check();
  expect(JSON.parse(await downloaded(page)).features).toHaveLength(survey.points);

  await page.goto(`/parts/${area._id}`);
  await page.getByRole('tab', { name: 'From a file' }).click();
  await chooseFile(page, 'points.zip', points);
  await shows(page, `${survey.points} parts`);
});
