import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { summaryOf } from '../../src/offline/summaries';
import { button, draftsStored, link, review, shows, tapMap, useApp } from '../support/browser';
import { finishedSample, INSIDE, photo, plantedArea, unusedKit } from '../support/field-work';
import { pdfPages } from '../support/pdf';
import { qrPicture } from '../support/qr';

const app = useApp();

const jpeg = async (name, image) => ({
  name,
  mimeType: 'image/jpeg',
  buffer: await image.jpeg().toBuffer(),
});

/** A photo whose EXIF places it so many seconds north of 21° 3′ N, 101° 35′ 56″ W. */
function placedPhoto(seconds) {
  const IFD3 = {
    GPSLatitudeRef: 'N',
    GPSLatitude: `21/1 3/1 ${seconds}/1`,
    GPSLongitudeRef: 'W',
    GPSLongitude: '101/1 35/1 56/1',
  };
  return jpeg(`core-${seconds}.jpg`, photo({ width: 1200, height: 900 }).withExif({ IFD3 }));
}

async function pickFiles(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

async function openField(name) {
  const [sampler, client] = [await app.as('sampler'), await app.farmId()];
  const area = await plantedArea(sampler, client, name);
  const geolocation = { latitude: INSIDE.lat, longitude: INSIDE.lng, accuracy: 4 };
  const page = await app.visitAs('sampler', `/sampling-end/${area._id}`, { geolocation });
  const samples = async () =>
    (await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples;
  return { page, area, samples, nextKit: () => unusedKit(sampler, client) };
}

async function gatherEvidence(page) {
  const broken = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') };
  const unplaced = await jpeg('plain.jpg', photo());
  await pickFiles(page, 'Add photos', [
    await placedPhoto(2),
    await placedPhoto(9),
    unplaced,
    broken,
  ]);
  await shows(page, 'notes.jpg is not a photo that can be read');
  await shows(page, '1 point is outside the area');
  await shows(page, '1 photo does not say where it was taken');
  await review(page, 'sampling-points');
  await button(page, 'Place point 2 on the map').click();
  await tapMap(page, [0.4, 0.4]);

  await button(page, 'Describe point 3').click();
  await page.getByRole('dialog').getByLabel('Description').fill('Wet corner by the gate');
  await page.getByRole('checkbox', { name: 'Crown or collar rot' }).check();
  await button(page, 'Save').click();
  await shows(page, 'Field required');
  await page.getByLabel('Latitude').fill('21,0516');
  await page.getByLabel('Longitude').fill('-101.5985');
  await review(page, 'sampling-point');
  await button(page, 'Save').click();

  await button(page, 'Photo here').click();
  await page.waitForFunction(() => document.querySelector('video')?.videoWidth > 0);
  await button(page, 'Take the photo').click();
  await shows(page, '21.05100, -101.59900 ±4 m');
  expect(await page.getByText(/outside the area|No location/i).count()).toBe(0);
}

test('the loser of a kit keeps its points and photos, and finishes with another code', async () => {
  const { page, samples, nextKit } = await openField('Contested');
  await gatherEvidence(page);
  await page.getByRole('radio', { name: 'Monitoring' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Roots and soil' });
  await shows(page, 'Not designed for this crop (Strawberry)');
  expect(await button(page, 'Finish sampling').isDisabled()).toBe(true);
  const contested = await nextKit();
  await page.getByLabel('Kit code').fill(contested.slice(-9));
  await page.getByRole('group', { name: 'Your unused kits' }).getByRole('button').first().click();

  expect((await finishedSample(app)).container.code).toBe(contested);
  await button(page, 'Finish sampling').click();
  await shows(page, 'Everything else is kept');
  await draftsStored(page);
  await page.reload();
  await shows(page, 'this one is already used');
  expect(await page.getByRole('img', { name: /Photo of point/ }).count()).toBe(4);
  await review(page, 'sampling-refused');

  const kit = await nextKit();
  await button(page, 'Scan QR').click();
  await pickFiles(page, 'Use a photo of the code', await jpeg('label.jpg', await qrPicture(kit)));
  await page.getByText('Everything else is kept').waitFor({ state: 'hidden' });
  await button(page, 'Finish sampling').click();
  await shows(page, 'Sample successfully registered');

  const [sample, ...others] = await samples();
  expect(others).toEqual([]);
  expect(sample).toMatchObject({ container: { code: kit }, vegetableType: 'Root' });
  expect(sample.subSamples.filter(({ subSamplePhoto }) => subSamplePhoto).length).toBe(4);

  await page.goto(`/sample-detail/${sample._id}`);
  await shows(page, 'Monitoring · Soil and plant (Root)');
  await shows(page, 'Wet corner…');
  await review(page, 'sample-detail');
  await page.getByText('Wet corner…').click();
  await shows(page.getByRole('dialog'), 'Wet corner by the gate · Crown or collar rot');
  await button(page, 'Close').click();
  await button(page, '4 photos and the label').click();
  await shows(page, 'The kit’s label');
  await button(page, 'Close').click();

  await button(page, 'Update').click();
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('What was sampled').selectOption('CLASSIC');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
  await button(page, 'Save').click();
  await shows(page, 'Updated information');
  expect(await samples()).toMatchObject([
    { tracingStatus: 'INITIAL', vegetableType: null, matchPackage: true },
  ]);
}, 240_000);

test('a draft outlives its cancelled sample, and can be discarded', async () => {
  const { page, area, samples } = await openField('Abandoned');
  const statuses = async () => (await samples()).map(({ status }) => status);
  await button(page, 'Point here').click();
  await expect.poll(statuses).toEqual(['IN_PROGRESS']);

  await page.goto(`/samples/${area._id}`);
  await link(page, 'Abandoned').click();
  await button(page, 'Cancel sample').click();
  await page.getByLabel('Reason').fill('Rain');
  await button(page.getByRole('dialog'), 'Cancel sample').click();
  await shows(page, 'Sample cancelled');

  await page.goto(`/sampling-end/${area._id}`);
  await expect.poll(statuses).toEqual(['IN_PROGRESS', 'CANCELLED']);
  await button(page, 'Discard draft').click();
  await button(page.getByRole('dialog'), 'Discard draft').click();
  await page.waitForURL(/territory/);
  expect(await statuses()).toEqual(['CANCELLED', 'CANCELLED']);
  await page.goto(`/sampling-end/${area._id}`);
  await shows(page, '0 points');
});

test("a colleague's sample is continued days later, and slips of the finger lose nothing", async () => {
  const [manager, client] = [await app.as('manager'), await app.farmId()];
  const area = await plantedArea(manager, client, 'Handed over');
  const targetLocations = [INSIDE, { ...INSIDE, lat: 21.0515 }];
  await manager.post('soilAreas/set-targets', { id: area._id, targetLocations });
  const { _id } = (await manager.post('samples/start', { areaId: area._id })).sample;
  const geolocation = { latitude: INSIDE.lat, longitude: INSIDE.lng, accuracy: 4 };
  const page = await app.visitAs('sampler', `/samples/${area._id}`, { geolocation });
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  await page.clock.setSystemTime(daysAgo(3));
  await link(page, 'Continue').click();
  await shows(page, 'the sample that a colleague began');
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
  await page.getByLabel('Kit code').fill(await unusedKit(manager, client));
  await button(page, 'Finish sampling').click();
  await shows(page, 'This sample has no points');
  await button(page, 'Add points').click();
  await draftsStored(page);

  await page.clock.setSystemTime(daysAgo(0));
  await page.reload();
  await button(page, 'Walk the 2 planned points').click();
  await button(page, 'Record subsample here').dblclick();
  await shows(page, 'To point 2 of 2');
  await shows(page, '1 subsample recorded');
  await button(page, 'Close').click();
  await pickFiles(page, 'Take a photo of point 1', await jpeg('core.jpg', photo()));
  await page.getByRole('img', { name: 'Photo of point 1' }).waitFor();
  await button(page, 'Delete point 1').click();
  await review(page, 'point-deleted');
  await button(page, 'Undo').click();
  await button(page, 'Finish sampling').click();
  await shows(page, 'Sample successfully registered');
  const samples = async () =>
    (await manager.get(`samples/get-samples-by-area/${area._id}`)).samples;
  const [sample, ...others] = await samples();
  expect([sample, others]).toMatchObject([
    { _id, subSamples: [{ subSamplePhoto: expect.any(String) }] },
    [],
  ]);
  expect(new Date(sample.dateTaken)).toSatisfy((taken) => taken > daysAgo(1));

  await page.goto(`/sample-detail/${_id}`);
  await button(page, 'Update').click();
  await page.getByLabel('Sampling date').fill('2026-03-02');
  await page.getByLabel('Package').selectOption({ label: 'Roots and soil' });
  await review(page, 'sample-update');
  await button(page, 'Save').click();
  await shows(page, 'Initial · Soil and plant (Root)');
  await shows(page, '2 Mar 2026');
});

test('a farm registers a product and sends it with a soil sample', async () => {
  await finishedSample(app, { name: 'To be sent' });
  const page = await app.visitAs('owner', '/samples-not-geo');
  await button(page, 'Register').click();
  await shows(page, 'Field required');
  await page.getByRole('radio', { name: 'Product' }).check();
  expect(await page.getByRole('radio', { name: 'Without advisor' }).count()).toBe(0);
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByRole('radio', { name: 'Liquid' }).check();
  for (const label of [
    'Name of the sample',
    'Brand',
    'Active ingredient',
    'Used for',
    'Description',
  ]) {
    await page.getByLabel(label).fill('Inoculant');
  }
  await page.getByLabel('Kit code').fill('99999999999999');
  await button(page, 'Register').click();
  await shows(page, 'Enter a valid kit code');
  await review(page, 'registration');
  await app.showToCamera(await unusedKit(await app.as('owner')));
  await button(page, 'Scan QR').click();
  await page.getByText('Everything else is kept').waitFor({ state: 'hidden' });
  // The button ignores presses while the scanned picture is being prepared.
  const press = () =>
    button(page, 'Register')
      .click({ timeout: 2000 })
      .catch(() => undefined);
  await expect.poll(async () => (await press(), page.url()), { interval: 500 }).toMatch(/samples$/);

  const card = (name) => page.getByRole('listitem').filter({ has: link(page, name) });
  await card('Inoculant').getByRole('checkbox').check();
  await card('To be sent').getByRole('checkbox').check();
  await review(page, 'samples');
  await button(page, 'Send kit: 2 samples').click();
  await button(page.getByRole('dialog'), 'Continue').click();
  await shows(page, 'Field required');
  await page.getByRole('radio', { name: 'Hybrid' }).check();
  await button(page.getByRole('dialog'), 'Continue').click();
  await page.waitForURL(/sample-guide/);
  await page.reload();
  await page.getByLabel('Origin postal code').fill('37000');
  await review(page, 'shipment');
  await button(page, 'Request shipment').click();
  const download = page.waitForEvent('download');
  await button(page, 'Packing list').click();
  const [list] = await pdfPages(readFileSync(await (await download).path()));
  for (const text of ['Inoculant', 'To be sent', '37000', '2 samples'])
    expect(list).toContain(text);
  await button(page, 'Continue').click();
  await page.waitForURL(/shipments/);
  await shows(page, 'Inoculant');
  await review(page, 'shipments');
}, 180_000);

test('bags without an advisor get codes to write on them', async () => {
  const page = await app.visitAs('sampler', `/samples-not-geo?clientId=${await app.farmId()}`);
  await page.getByRole('radio', { name: 'Without advisor' }).check();
  await button(page, 'Remove sample 1').click();
  await button(page, 'Register').click();
  await shows(page, 'Add at least one sample');
  await button(page, 'Add a sample').click();
  await page.getByLabel('Name of sample 1').fill('Back garden');
  await page.getByRole('combobox', { name: 'Crop' }).fill('potato');
  await page.getByRole('option', { name: 'Potato', exact: true }).click();
  await review(page, 'no-advisor');
  await button(page, 'Register').click();
  const code = await page.getByText(/^[\d ]{17}$/).textContent();
  const { sample } = await (await app.as('lab')).post('lab/receive', { code });
  expect(sample.name).toBe('Back garden');
});

test('a farm user filters samples and reaches their results, but sends none', async () => {
  const page = await app.visitAs('worker', '/samples?fromAreaDetail=true');
  await link(page, 'Back to the map').waitFor();
  await page.getByRole('radio', { name: 'Finished' }).check();
  await shows(page, 'Kitchen garden');
  expect(await page.getByRole('checkbox').count()).toBe(0);
  await page.getByLabel('Analysis folio').fill('12345678');
  await shows(page, 'Enter a valid folio');
  await page.getByLabel('Analysis folio').fill('9999999');
  await button(page, 'Clear filters').click();
  await page.getByRole('radio', { name: 'Measured' }).check();
  await link(page.getByRole('main'), 'Results').first().click();
  await page.waitForURL(/result-list/);
});

test('a planned round shows as due, and sampling follows its plan', async () => {
  const { page, area, samples } = await openField('Second round');
  await button(page, 'Point here').click();
  await expect.poll(async () => (await samples()).length).toBe(1);
  // Only an accepted proposal plans a round, so the list's replies are made to hold one.
  const plan = {
    status: 'NOT_STARTED',
    dueDate: '2026-01-10',
    tracingStatus: 'MONITORING',
    startDate: null,
  };
  const json = { samples: [{ ...(await samples())[0], ...plan }] };
  await page.route(/get-samples-by-/, (route) => route.fulfill({ json }));
  await page.route(/samples\/summaries/, (route) =>
    route.fulfill({ json: { samples: json.samples.map(summaryOf) } }),
  );

  await page.goto(`/samples/${area._id}`);
  await button(page, 'Show planned').click();
  await shows(page, 'Due since 10 Jan 2026');
  await review(page, 'planned');
  await link(page, 'Take sample').click();
  await shows(page, 'the round planned for 10 Jan 2026');
  await page.getByRole('radio', { name: 'Monitoring', checked: true }).waitFor();
});
