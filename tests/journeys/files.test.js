import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { readAs } from '../../src/formats/readers';
import { button, link, review, shows, useApp } from '../support/browser';
import { finishedSample, receivedSample } from '../support/field-work';
import { feature, geoJson, shapefile, square } from '../support/shapes';
import { chooseFile, workbook } from '../support/sheets';

const app = useApp();

async function downloaded(page, press) {
  const download = page.waitForEvent('download');
  await press();
  return readFileSync(await (await download).path());
}

async function fromMenu(page, action) {
  await button(page, 'More actions').click();
  await button(page.getByRole('dialog'), action).click();
}

test('a grower imports boundaries, is asked their grid, exports them and cannot double them', async () => {
  const page = await app.visitAs('owner', '/territory');
  const dialog = page.getByRole('dialog');
  const [x, y] = [229_000, 2_333_000];
  const fields = {
    'El Peñón': [square(x, y, 400), square(x + 100, y + 100, 100)],
    'La Loma': [square(x + 500, y, 200), square(x + 500, y + 250, 150)],
    Torcido: [
      [
        [x, y - 300],
        [x + 300, y - 100],
        [x + 300, y - 300],
        [x, y - 50],
      ],
    ],
  };
  await fromMenu(page, 'Import boundaries');
  await shows(dialog, 'zipped shapefile');
  await review(page, 'boundaries-choose');
  await chooseFile(dialog, 'a.zip', readFileSync('tests/fixtures/boundaries/two-layers.gpkg.zip'));
  await shows(dialog, 'Peñón · São João');
  const worker = page.waitForEvent('worker');
  await chooseFile(dialog, 'lotes.zip', shapefile(fields, { encoding: 'latin1' }));
  await worker;
  await shows(dialog, 'Which grid is it in?');
  await dialog.getByLabel('Coordinate system').first().fill('utm 14n');
  await review(page, 'boundaries-grid');
  await dialog.getByRole('option', { name: 'WGS 84 / UTM 14N' }).click();
  await shows(dialog, 'El Peñón · La Loma');
  await shows(dialog, 'Feature 3 (Torcido): Its outline crosses itself.');
  await dialog.locator('.map[data-ready="true"]').waitFor();
  await review(page, 'boundaries-preview');
  await button(dialog, 'Import 2 areas').click();
  await shows(dialog, '2 areas imported');
  await button(dialog, 'Show the map').click();
  await page.locator('.map[data-ready="true"]').waitFor();
  await review(page, 'boundaries-imported');

  const kml = await downloaded(page, () => fromMenu(page, 'Export areas as KML'));
  const { areas } = await readAs('boundaries', kml);
  expect(areas.find(({ properties }) => properties.name === 'El Peñón').ha).toBeCloseTo(15, 0);
  await fromMenu(page, 'Import boundaries');
  await chooseFile(dialog, 'areas.kml', kml);
  await button(dialog, `Import ${areas.length} areas`).click();
  await shows(dialog, '0 areas imported');
  await shows(dialog, 'There is already an area with this shape');
  await review(page, 'boundaries-again');
});

test('a walked track becomes an area with the chosen name, and points leave as GPX', async () => {
  const page = await app.visitAs('owner', '/territory');
  const dialog = page.getByRole('dialog');
  await fromMenu(page, 'Import boundaries');
  await chooseFile(dialog, 'notes.txt', 'Just words');
  await shows(dialog, 'No shapes were found.');
  const walk = feature('LineString', square(-101.7, 21, 0.003).slice(0, 4), {
    name: 'Track 001',
    note: 'Walked field',
  });
  await chooseFile(dialog, 'walk.json', geoJson([walk]));
  await dialog.getByLabel('Use the track “Track 001”').check();
  await dialog.getByLabel('Take names from').selectOption('note');
  await review(page, 'boundaries-track');
  await button(dialog, 'Import 1 area').click();
  await shows(dialog, '1 area imported');
  const search = { organizationId: await app.farmId(), name: 'Walked field' };
  const { soilAreas } = await (
    await app.as('owner')
  ).post('soilAreas/get-areas-by-client-pwa-filtered', search);
  expect(soilAreas).toHaveLength(1);

  const sample = await finishedSample(app, { name: 'Visited' });
  await (
    await app.as('owner')
  ).post('soilAreas/set-targets', {
    id: soilAreas[0]._id,
    targetLocations: [soilAreas[0].location],
  });
  await page.reload();
  const planned = await downloaded(page, () => fromMenu(page, 'Export planned points as GPX'));
  expect(String(planned)).toContain('<name>Walked field 1</name>');
  await page.goto(`/sample-detail/${sample._id}`);
  const taken = await downloaded(page, () => button(page, 'Points as GPX').click());
  expect((await readAs('boundaries', taken)).points).toMatchObject([
    { location: sample.subSamples[0].location },
  ]);
});

test('a technician corrects a sheet’s mapping once, and adds a plate to the same drafts', async () => {
  const [north, south] = [
    await receivedSample(app, { name: 'Norte alto' }),
    await receivedSample(app, { name: 'Sur bajo' }),
  ];
  const page = await app.visitAs('technician', '/lab');
  const dialog = page.getByRole('dialog');
  await button(page, 'Import results').click();
  const template = await downloaded(page, () => button(dialog, 'Measurement, XLSX').click());
  expect((await readAs('results', template)).samples.map(({ kit }) => kit)).toContain(
    north.container.code,
  );
  await review(page, 'results-choose');

  const sheet = (ph) =>
    workbook({
      Portada: [['Informe']],
      Suelos: [
        ['Análisis de suelo'],
        [],
        ['Muestra', 'Reacción', 'M.O. %'],
        [north.container.code, ph, '<0,5'],
        ['Bolsa 7', '7,2', 2.25],
      ],
    });
  await chooseFile(dialog, 'suelos.xlsx', await sheet('ácido'));
  await dialog.getByLabel('Read a column that is left out').selectOption('Reacción');
  await dialog.getByLabel('Test: Reacción').selectOption('pH');
  await shows(dialog, 'Row 4, “Reacción”: “ácido” is not a number');
  expect(await button(dialog, 'Save 1 draft').isDisabled()).toBe(true);
  await review(page, 'results-problem');
  await chooseFile(dialog, 'suelos.xlsx', await sheet('6,5'));
  await shows(dialog, /pH.* 6\.5 · Organic matter.* <\s?0\.5\s%/);
  await dialog.getByRole('combobox', { name: 'Sample for Bolsa 7' }).fill('sur b');
  await dialog.getByRole('option', { name: /Sur bajo/ }).click();
  await review(page, 'results-preview');
  await button(dialog, 'Save 2 drafts').click();
  await shows(page, '2 drafts saved');

  await button(page, 'Import results').click();
  await chooseFile(dialog, 'abril.xlsx', await sheet('5,5'));
  await shows(dialog, /pH.* 5\.5/);
  const wells = [
    'A01,FAM,FOX,Unkn,norte alto,24',
    'A02,FAM,FOX,Unkn,norte alto,25',
    'A03,FAM,FOX,Unkn,Sur bajo,NaN',
    'A04,FAM,FOX,NTC,,NaN',
  ];
  await chooseFile(
    dialog,
    'plate.csv',
    ['Well,Fluor,Target,Content,Sample,Cq', ...wells].join('\n'),
  );
  await dialog.getByLabel('FOX').selectOption('Fusarium oxysporum');
  await shows(dialog, 'Matched to a sample: 2 of 2');
  await review(page, 'results-plate');
  await button(dialog, 'Save run').click();
  await dialog.waitFor({ state: 'hidden' });

  const draftOf = async ({ _id }) =>
    (await (await app.as('lab')).get(`lab/worksheet/${_id}`)).measurement;
  expect(await draftOf(north)).toMatchObject({
    publishedAt: null,
    pCTests: { ph: 6.5, organicMaterial: 0.5, details: { organicMaterial: { qualifier: '<' } } },
    microbiological: { threats: [{ name: 'Fusarium oxysporum', cq: 24.5 }] },
  });
  expect(await draftOf(south)).toMatchObject({
    pCTests: { ph: 7.2 },
    microbiological: { threats: [], notDetecteds: [{ cq: null }] },
  });
});

test('a manager imports clients, and an administrator a postal table', async () => {
  const page = await app.visitAs('manager', '/seller-list/client/');
  const dialog = page.getByRole('dialog');
  await button(page, 'Import').click();
  const list =
    'Razón social;Contacto;Correo;Ciudad\nAgrícola Ñandú;Demo Contact;a@farm.example;León\nMal Correo;;a@;León';
  await chooseFile(dialog, 'clientes.csv', Buffer.from(list, 'latin1'));
  await shows(dialog, 'Row 3, “Correo”');
  await review(page, 'clients-import');
  await button(dialog, 'Import 1 company').click();
  await shows(page, '1 company added.');
  await link(page, 'Agrícola Ñandú').waitFor();

  const admin = await app.visitAs('admin', '/postal-codes');
  const rows = Array.from(
    { length: 1200 },
    (_, at) => `${40_000 + at}|Colonia ${at}|León|Guanajuato`,
  );
  await button(admin, 'Import a table').click();
  await chooseFile(
    admin.getByRole('dialog'),
    'CPdescarga.txt',
    ['Aviso', 'd_codigo|d_asenta|D_mnpio|d_estado', ...rows].join('\n'),
  );
  await shows(admin, '40000, Colonia 0, León');
  await review(admin, 'postal-import');
  await button(admin, 'Import').click();
  await shows(admin, 'Codes: 1,201');
  await review(admin, 'postal-tables');
});

test('an element on another origin reads in a worker, or without one where that cannot start', async () => {
  const { token } = await app.as('owner');
  const html = `<!doctype html><script type="module" src="${app.url}/elements/area-map.js"></script>
    <edafo-area-map api-base="${app.url}/api" client-id="${await app.farmId()}"></edafo-area-map>`;
  const site = createServer((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void site.close());
  await once(site, 'listening');

  for (const hasWorkers of [true, false]) {
    const page = await app.visit(`http://127.0.0.1:${site.address().port}`);
    if (!hasWorkers) await page.evaluate(() => delete window.Worker);
    const dialog = page.getByRole('dialog');
    const readers = [];
    page.on(
      'request',
      (request) => /\/readers-/.test(request.url()) && readers.push(request.url()),
    );
    await page
      .locator('edafo-area-map')
      .evaluate((map, own) => (map.fetchToken = async () => own), token);
    await fromMenu(page, 'Import boundaries');
    await chooseFile(dialog, 'lotes.zip', shapefile({ Lejos: [square(-100, 20, 0.01)] }));
    await button(dialog, 'Import 1 area').waitFor();
    expect(readers.length > 0, 'the page loaded the readers itself').toBe(!hasWorkers);
  }
});
