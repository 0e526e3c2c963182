import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { lightestChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import { offset } from '../../src/domain/geometry/point';
import { readUnsentWork } from '../../src/formats/unsent-work';
import {
  button,
  draftsStored,
  link,
  PHONE,
  review,
  shows,
  signInThroughForm,
  useApp,
} from '../support/browser';
import { finishedSample, INSIDE, photo, plantedArea } from '../support/field-work';
import { qrPicture } from '../support/qr';
import { signalTo, tileServer } from '../support/signal';

let tiles;
const app = useApp(async () => {
  tiles = await tileServer(
    await photo({ width: 256, height: 256, background: '#5d7345' }).png().toBuffer(),
  );
  return { EDAFO_TILES: `${tiles.url}/{z}/{x}/{y}.png`, EDAFO_TILES_STORABLE: 'true' };
});

const CORNER = offset(INSIDE, 150, -60);
const day = { errors: [] };

/** Starts the phone's browser on the storage that it had. */
async function switchOn(path) {
  const context = await chromium.launchPersistentContext(join(app.env.EDAFO_DATA, 'phone'), {
    ...PHONE,
    executablePath: lightestChromium(),
    args: LOOPBACK_ONLY,
    baseURL: day.signal.url,
    locale: 'en-GB',
    permissions: ['geolocation'],
    offline: day.signal.state === 'down',
  });
  // As in an app that is installed on iOS before 18.4.
  await context.addInitScript(() => delete Navigator.prototype.wakeLock);
  context.on('weberror', (event) => day.errors.push(event.error().stack));
  Object.assign(day, { context, page: context.pages()[0] });
  await day.page.goto(path);
  return day.page;
}

async function restart(path) {
  await day.context.close();
  return switchOn(path);
}

const standAt = ({ lat, lng }, accuracy = 3) =>
  day.context.setGeolocation({ latitude: lat, longitude: lng, accuracy });
const unsent = (count) => day.page.getByRole('link', { name: new RegExp(`^${count} unsent item`) });
const dialog = () => day.page.getByRole('dialog').last();
const card = (title) => day.page.getByRole('listitem').filter({ hasText: title });

async function pick(name, image = photo()) {
  const chooser = day.page.waitForEvent('filechooser');
  await button(day.page, name).click();
  await (
    await chooser
  ).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await image.jpeg().toBuffer() });
}

async function describeSample(page) {
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
}

async function prepareInTown() {
  const page = await switchOn('/login?next=/field');
  await signInThroughForm(page, 'sampler');
  await button(card('Rancho Los Mezquites'), 'Prepare for the field').click();
  await page
    .getByText('is on this device too')
    .or(page.getByText('Not all the imagery'))
    .waitFor({ timeout: 90_000 });
  await page.getByText('its three languages and the scanner').waitFor({ timeout: 90_000 });
  await review(page, 'prepare');
}

async function walkNewField(page) {
  await button(page, 'Add area').click();
  await standAt(CORNER, 60);
  await button(page, 'Walk the boundary').click();
  await button(page, 'Start walking').click();
  await shows(page, 'Nothing is added until it improves');
  await shows(page, '0 corners');
  for (const [count, [east, north]] of [
    [0, 0],
    [100, 0],
    [100, 120],
  ].entries()) {
    await standAt(offset(CORNER, east, north));
    await shows(page, `${count + 1} corner`);
  }
  // The screen locks, and is unlocked at the next corner.
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await standAt(offset(CORNER, 0, 120));
  await setHidden(false);
  await shows(page, 'The walk was interrupted, 100 m from here');
  await shows(page, '3 corners');
  expect(await button(page, 'Close the outline').isDisabled()).toBe(true);
  await review(page, 'walk-interrupted');
  await button(page, 'Join with a straight line').click();
  await shows(page, '4 corners');
  await shows(page, 'the last 120 m to the start');
  await review(page, 'walk');
  await button(page, 'Close the outline').click();
  await button(page, 'Continue').click();
  await page.getByLabel('Name of the area').fill('Walked');
  await button(page, 'Save').click();
  await shows(page, 'Saved on this device');
  const toast = await page.locator('.toasts').boundingBox();
  const count = await unsent(1).boundingBox();
  expect(toast.y).toBeGreaterThanOrEqual(count.y + count.height);
  await shows(page.locator('.territory-heading'), 'Unsent');

  await link(page, 'Management').click();
  await page.getByRole('radio', { name: /^Crop/ }).check();
  await page.getByRole('combobox', { name: 'Crop', exact: true }).fill('potato');
  await page.getByRole('option', { name: 'Potato', exact: true }).click();
  await page.getByLabel('Planting date').fill('2020-03-01');
  await page.getByLabel('Harvest date').fill('2099-03-01');
  await draftsStored(page);
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await button(page, 'Save').click();
  await shows(page.locator('.territory-panel'), 'Potato');

  await button(page, 'Plan points').click();
  await page.getByRole('radio', { name: 'Zigzag' }).check();
  await shows(page, '15 points.');
  await review(page, 'plan');
  await page.getByRole('textbox', { name: 'Points' }).fill('3');
  await button(page, 'Use this plan').click();
  await shows(page, '3 sampling points');
  await review(page, 'unsent-area');
}

async function followPlan(page) {
  await button(page, 'Take sample').click();
  await standAt(offset(CORNER, 50, -500));
  await button(page, 'Walk the 3 planned points').click();
  await shows(page, 'To point 1 of 3');
  await shows(page, /^North, \d+°$/);
  await shows(page, /^[56]\d\d\sm$/);
  for (const count of [1, 2]) {
    await standAt(offset(CORNER, 30 * count, 35), 3 + count);
    await shows(page, `Position good to ${3 + count} m`);
    await button(page, 'Record subsample here').click();
    await shows(page, `${count} subsample`);
    await pick('Take a photo of the last subsample');
    await page.locator(`img[alt="Photo of point ${count}"]`).waitFor({ state: 'attached' });
  }
  await review(page, 'guidance');
  await button(dialog(), 'Close').click();
  await describeSample(page);
  await draftsStored(page);
}

async function finishWith(page, scan) {
  await scan();
  await button(page, 'Finish sampling').click();
  await shows(page, 'Waiting to be sent');
}

async function sampleQuickly(page, area, kit) {
  await page.goto(`/sampling-end/${area._id}`);
  await standAt(INSIDE);
  await button(page, 'Point here').click();
  await pick('Take a photo of point 1');
  await page.getByRole('img', { name: 'Photo of point 1' }).waitFor();
  await describeSample(page);
  await finishWith(page, () => page.getByLabel('Kit code').fill(kit));
}

async function writeUp(page, kit) {
  await page.goto('/detail-log?new=true');
  await page.getByLabel('Subject').selectOption('Other');
  await page.getByLabel('Description').fill('Gate left open');
  await pick('Gallery');
  await page.getByRole('img', { name: 'Photo 1 of 1' }).waitFor();
  await button(page, 'Save').click();
  await shows(card('Gate left open'), 'Unsent');
  await expect
    .poll(() =>
      card('Gate left open')
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(64);

  await page.goto('/samples-not-geo');
  await page.getByRole('radio', { name: 'Soil', exact: true }).check();
  await page.getByRole('radio', { name: 'Initial' }).check();
  for (const label of ['Name of the sample', 'Description'])
    await page.getByLabel(label).fill('Heap');
  await page.getByLabel('Kit code').fill('99999999999999');
  await shows(page, 'was not among your unused kits');
  await page.getByLabel('Kit code').fill(kit);
  await button(page, 'Register').click();
  await shows(card('Heap'), 'Unsent');
  await review(page, 'unsent-samples');
}

test('a sampler works a day with no signal and a restart, and the server has it all once', async () => {
  const [sampler, client] = [await app.as('sampler'), await app.farmId()];
  const [contested, deleted, flooded] = await Promise.all(
    ['Contested', 'Deleted', 'Flooded'].map((name) => plantedArea(sampler, client, name)),
  );
  const areaIds = [contested, deleted, flooded].map(({ _id }) => _id);
  await (
    await app.as('coordinator')
  ).post('soilAreas/assign', { client, areaIds, userId: sampler.user.userId });
  const kits = (await sampler.post('containers/codes', { client })).containers.map(
    ({ code }) => code,
  );
  day.signal = await signalTo(app.url);
  onTestFinished(() => Promise.all([day.context.close(), day.signal.close()]));
  await prepareInTown();

  day.signal.state = 'down';
  tiles.close();
  let page = await restart('/');
  await shows(page, 'No internet connection');
  await link(page, 'Rancho Los Mezquites').click();
  await page.locator('.leaflet-tile-loaded').first().waitFor();
  await walkNewField(page);
  await followPlan(page);

  page = await restart(page.url());
  await unsent(3).waitFor();
  await page.getByRole('img', { name: 'Photo of point 2' }).waitFor();
  await finishWith(page, async () => {
    await button(page, 'Scan QR').click();
    await pick('Use a photo of the code', await qrPicture(kits[1]));
  });
  await sampleQuickly(page, contested, kits[0]);
  await sampleQuickly(page, deleted, kits[2]);
  await writeUp(page, kits[3]);
  await page.goto('/field/areas');
  await link(page, 'Flooded').click();
  await button(page, 'More actions').click();
  await button(page, 'Mark as inaccessible').click();
  await page.getByLabel('Reason').fill('Track under water');
  await button(page, 'Save').click();
  await unsent(9).waitFor();
  await link(page, 'Results').click();
  await shows(page, 'This is not available offline');

  await unsent(9).click();
  await review(page, 'unsent');
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  const saved = await readUnsentWork(new Blob([readFileSync(await (await download).path())]));
  const savedPhotos = saved.items.flatMap(({ photoIds }) => photoIds).map(saved.photo);
  expect((await Promise.all(savedPhotos)).filter(Boolean)).toHaveLength(6);

  // Meanwhile, in the office.
  expect((await finishedSample(app)).container.code).toBe(kits[0]);
  await sampler.post('soilAreas/delete', { id: deleted._id });

  day.signal.state = 'portal';
  await day.context.setOffline(false);
  await shows(page, 'This network needs its sign-in page');
  await button(page, 'Menu').click();
  await button(dialog(), 'Log out').click();
  await shows(page, '9 unsent items stay on this device');
  await button(page, 'Log out anyway').click();
  await page.waitForURL(/login/);

  Object.assign(day.signal, { state: 'up', release: 2 });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await signInThroughForm(page, 'sampler');
  await link(page, '2 unsent items, 2 refused').click();
  await review(page, 'refused');
  await button(card('Sample: Contested'), 'View').click();
  await page.getByRole('img', { name: 'Photo 1 of 1' }).waitFor();
  await review(page, 'refused-evidence');
  await button(dialog(), 'Close').click();
  await button(page, 'Change the kit').click();
  await page.getByLabel('Kit code').fill(kits[4]);
  await button(dialog(), 'Send again').click();
  await button(page, 'Restore the area').click();
  await shows(page, 'Everything has been sent');

  const { soilAreas } = await sampler.post('soilAreas/get-areas-by-client', {
    organizationId: client,
  });
  const named = (wanted) => soilAreas.filter(({ name }) => name === wanted);
  expect(named('Walked')).toMatchObject([
    {
      status: 'COMPLETED',
      areaSize: expect.closeTo(1.2, 1),
      cropCycles: [{ crop: { cropName: 'potato' } }],
    },
  ]);
  expect(named('Flooded')).toMatchObject([
    { status: 'INACCESSIBLE', statusReason: 'Track under water' },
  ]);
  const taken = async (search) =>
    (await sampler.post('samples/get-samples-by-status', { client, search })).samples.map(
      ({ container, subSamples, samplePhotos }) => [
        container?.code,
        subSamples.filter((point) => point.subSamplePhoto).length + samplePhotos.length,
      ],
    );
  expect(await Promise.all(['Walked', 'Contested', 'Deleted', 'Heap'].map(taken))).toEqual([
    [[kits[1], 3]],
    [[kits[4], 1]],
    [[kits[2], 1]],
    [[kits[3], 0]],
  ]);
  const { logBooks } = await sampler.post('logbook/get-log-books-by-clieht', { client });
  expect(logBooks.filter(({ description }) => description === 'Gate left open')).toMatchObject([
    { photographicEvidence: [{}] },
  ]);
  expect(day.errors).toEqual([]);
}, 480_000);
