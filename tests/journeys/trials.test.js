import { expect, test } from 'vitest';
import { button, link, review, shows, useApp } from '../support/browser';
import { protocolPayload } from '../support/commerce';
import { CYCLE } from '../support/field-work';
import { pdfPages } from '../support/pdf';
import { complete, daysAgo, plots, trialOn } from '../support/trials';

const app = useApp();

const NAMES = ['T1', 'T2', 'T3', 'T4', 'C1', 'C2', 'C3', 'C4'];
const BASELINES = [90_000, 240_000, 60_000, 150_000, 110_000, 70_000, 200_000, 95_000];
const BY_LAST_ROUND = [1 / 9, 1 / 16, 1 / 18, 1 / 8, 1, 4, 1.6, 2.5];

async function measuredPlots(api, client) {
  const areas = await plots(api, client, NAMES);
  const rows = areas.flatMap(({ _id }, at) =>
    [100, 70, 40, 10].map((ago, round) => ({
      areaId: _id,
      date: daysAgo(ago),
      depth: { top: 0, bottom: 20 },
      values: [
        {
          test: 'Fusarium oxysporum',
          unit: 'copies/g',
          value: Math.round(BASELINES[at] * BY_LAST_ROUND[at] ** (round / 3)),
        },
        {
          test: 'Verticillium dahliae',
          unit: 'copies/g',
          value: at < 2 && round > 1 ? 0 : 900 + 310 * ((at * 3 + round * at) % 7),
        },
        { test: 'ph', value: (62 + at + ((at + 2 * round) % 3)) / 10 },
      ],
    })),
  );
  await api.post('results/import-history', { client, source: 'Valley Lab', rows });
  for (const [at, { _id }] of areas.entries()) {
    const cycle = {
      ...CYCLE,
      startDate: daysAgo(120),
      endDate: daysAgo(3),
      tonnageYieldUnits: 'HECTARE',
    };
    await api.post('crops/update-crop-cycle', {
      ...cycle,
      area: _id,
      tonnageYield: (at < 4 ? 46 : 40) + (at % 4),
    });
  }
  return areas;
}

async function pdfOf(page, name) {
  const download = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  const file = await download;
  if (process.env.EDAFO_SCREENSHOTS)
    await file.saveAs(`${process.env.EDAFO_SCREENSHOTS}/${name}.pdf`);
  return (await pdfPages(Buffer.concat(await (await file.createReadStream()).toArray()))).join(' ');
}

test('an advisor runs a trial, and the grower reads its answer', async () => {
  const [manager, client] = [await app.as('manager'), await app.farmId()];
  const areas = await measuredPlots(manager, client);
  const projectId = await trialOn(manager, {
    main: areas.slice(0, 4),
    control: areas.slice(4),
    samplingStartDate: daysAgo(100),
  });
  const page = await app.visitAs('advisor', `/proyect-detail/${projectId}`);
  const dialog = page.getByRole('dialog');
  await shows(
    page,
    'Fusarium oxysporum fell 12-fold in the treated zones and rose 2-fold in the control.',
  );
  await shows(page, 'No clear difference');
  await shows(page, 'It was no longer detected in 2 of 4 treated zones.');

  await button(page, 'Add application').click();
  for (const [label, value] of Object.entries({
    'Product name': 'Tricho',
    'Dose per Ha': '2',
    'Active ingredient': 'Trichoderma',
    Target: 'Wilt',
    'Date of application': daysAgo(-5),
  }))
    await dialog.getByLabel(label).fill(value);
  await dialog.getByText('Liquid').click();
  await button(dialog, 'Save').click();
  await button(page, 'Mark as applied').click();
  await dialog.getByLabel('Date of application').fill(daysAgo(95));
  await button(dialog, 'Save').click();
  await button(page, 'Mark as applied').waitFor({ state: 'detached' });

  await button(page, 'Plan rounds').click();
  await dialog.getByLabel('Rounds after it').fill('4');
  await button(dialog, 'Save').click();
  await shows(page, '0 of 8 taken');
  await button(page, 'Set prices').click();
  await dialog.getByLabel('Crop price per tonne').fill('9000');
  await dialog.getByLabel('Treatment cost per Ha').fill('7650');
  await button(dialog, 'Save').click();
  await shows(page, '+46,350 MXN');
  await review(page, 'trial');
  expect(await pdfOf(page, 'trial')).toContain('Against the control: 24 times lower');

  await complete(manager, projectId);
  const grower = await app.visitAs('owner', `/proyect-detail/${projectId}`, {
    locale: 'es-MX',
    colorScheme: 'dark',
  });
  await shows(grower, 'bajó 12 veces en las zonas tratadas');
  await shows(grower, 'Estas cifras se fijaron');
  await review(grower, 'trial-es');
  await grower.setViewportSize({ width: 360, height: 740 });
  const dates = await grower.locator('.trial-days').first().locator('span:visible').all();
  const boxes = await Promise.all(dates.map((date) => date.boundingBox()));
  const gaps = boxes.slice(1).map(({ x }, at) => x - boxes[at].x - boxes[at].width);
  expect(boxes.length).toBeGreaterThan(1);
  expect(Math.min(...gaps)).toBeGreaterThan(8);
});

test('a dose that is ticked off shows in the protocol, the logbook and the profile', async () => {
  const [manager, client] = [await app.as('manager'), await app.farmId()];
  const { cropZones } = await manager.post('soilAreas/crop-zones-search', {
    clientId: client,
    search: 'T1',
  });
  const area = { _id: cropZones[0]._id, client };
  const { profit, profitVersion } = await manager.post('profit/add', protocolPayload(area));
  const [product] = (await manager.get(`product/get-by-distributor?client=${client}`)).products;
  const doses = [1, 3].map((week) => ({ month: 1, week, productId: product._id, dose: 3 }));
  await manager.post('profit/save-doses', { profitId: profit._id, price: 100, doses });
  await manager.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });
  const values = [{ test: 'Fusarium oxysporum', unit: 'copies/g', value: 2500 }];
  const rows = [{ areaId: area._id, date: daysAgo(0), depth: { top: 0, bottom: 20 }, values }];
  await manager.post('results/import-history', { client, source: 'Valley Lab', rows });

  const page = await app.visitAs('owner', `/profit-detail/${profitVersion._id}`);
  await page.getByRole('button', { name: /^Mark as applied.*Week 1/ }).click();
  await page.getByLabel('Date of application').fill(daysAgo(4));
  await button(page.getByRole('dialog'), 'Save').click();
  const applied = `${product.name}, 3 L/Ha`;
  for (const text of [applied, 'Fusarium oxysporum fell 4-fold.', 'There is no control.'])
    await shows(page, text);
  await review(page, 'protocol-outcome');
  expect(await pdfOf(page, 'protocol-outcome')).toContain('There is no control.');

  await page.goto(`/area/${area._id}`);
  await shows(page, applied);
  expect(await pdfOf(page, 'area-profile')).toContain('Imported history: Valley Lab');
  await page
    .getByRole('region', { name: 'Applications' })
    .getByRole('link', { name: 'Logbook' })
    .click();
  await shows(page, 'From a treatment');
  await link(page, 'Add entry').click();
  await page.getByLabel('Subject').selectOption('Product application');
  await page.getByLabel(/^Product/).fill('Neem');
  await page.getByLabel(/^Dose/).fill('0,5');
  await page.getByLabel('Unit').selectOption('Kg/Ha');
  await page.getByLabel('Description').fill('By hand');
  await review(page, 'logbook-application');
  await button(page, 'Save').click();
  await shows(page, 'Neem, 0.5 Kg/Ha');
  await review(page, 'logbook-applications');
});
