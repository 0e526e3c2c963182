import { expect, test } from 'vitest';
import {
  button,
  draftsStored,
  link,
  pickFile,
  review,
  shows,
  tapMap,
  useApp,
} from '../support/browser';
import { INSIDE, photo, plantedArea, unusedKit } from '../support/field-work';

const app = useApp();

const QUOTA_BYTES = 4_000_000;
const WARNING = 'its storage may be full';

/** A sampler's phone with a real and small quota. It is set first, because Chromium remembers what room it had. */
async function smallPhone(path) {
  const geolocation = { latitude: INSIDE.lat, longitude: INSIDE.lng, accuracy: 4 };
  const page = await app.visitAs('sampler', '/icon.svg', { geolocation });
  const devtools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: app.url, quotaSize });
  await setQuota(QUOTA_BYTES);
  await page.goto(path);

  /** Takes the quota away, and then uses up what the browser still thinks is left of it. */
  async function fill() {
    await setQuota(1);
    await page.evaluate(async () => {
      const request = indexedDB.open('ballast');
      request.onupgradeneeded = () =>
        request.result.createObjectStore('bytes', { autoIncrement: true });
      await new Promise((end) => Object.assign(request, { onsuccess: end, onerror: end }));
      const fits = (size) =>
        new Promise((resolve) => {
          const tx = request.result.transaction('bytes', 'readwrite');
          tx.objectStore('bytes').add(crypto.getRandomValues(new Uint8Array(size)));
          Object.assign(tx, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
        });
      for (let size = 65_536; request.result && size >= 1;) if (!(await fits(size))) size /= 16;
    });
  }
  return { page, fill, makeRoom: () => setQuota(2 * QUOTA_BYTES) };
}

async function fillInSample(page, kit) {
  await button(page, 'Point here').click();
  await pickFile(page, 'Take a photo of point 1', await photo().jpeg().toBuffer());
  await page.getByRole('img', { name: 'Photo of point 1' }).waitFor();
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
  await page.getByLabel('Kit code').fill(kit);
}

async function openSample(name) {
  const sampler = await app.as('sampler');
  const area = await plantedArea(sampler, await app.farmId(), name);
  const phone = await smallPhone(`/sampling-end/${area._id}`);
  await phone.page.getByLabel('Description').fill('Written with room');
  await draftsStored(phone.page);
  const samples = async () =>
    (await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples;
  return { ...phone, samples, kit: await unusedKit(sampler, area.client) };
}

const WHOLE = [{ status: 'VALIDATED', subSamples: [{ subSamplePhoto: expect.any(String) }] }];

test('with no room and no signal a sample stays on screen, and is saved once there is room', async () => {
  const { page, fill, makeRoom, samples, kit } = await openSample('No room');
  await page.route('**/api/**', (route) => route.abort());
  await fill();
  await fillInSample(page, kit);
  await shows(page, WARNING);
  await button(page, 'Finish sampling').click();
  await shows(page, 'Your work is still on this screen');
  await review(page, 'storage-full');

  await makeRoom();
  await draftsStored(page);
  await page.reload();
  await page.getByRole('img', { name: 'Photo of point 1' }).waitFor();
  await button(page, 'Finish sampling').click();
  await link(page, '1 unsent item').click();

  // Sending is how a full phone gets its room back, so it must need none.
  await fill();
  await page.unrouteAll();
  await page.reload();
  await shows(page, 'Everything has been sent');
  expect(await samples()).toMatchObject(WHOLE);
});

test('with no room a sample goes straight to the server, and its draft does not come back', async () => {
  const { page, fill, samples, kit } = await openSample('Sent directly');
  const form = page.url();
  await fill();
  await fillInSample(page, kit);
  await shows(page, WARNING);
  await button(page, 'Finish sampling').click();
  await shows(page, 'Sample successfully registered');
  expect(await samples()).toMatchObject(WHOLE);
  await page.waitForURL((url) => url.href !== form);
  await page.goto(form);
  expect(await page.getByLabel('Description').inputValue()).toBe('');
});

test('a plan, a drawing and a walk each say when they cannot be stored', async () => {
  const area = await plantedArea(await app.as('sampler'), await app.farmId(), 'Unplanned');
  const { page, fill, makeRoom } = await smallPhone(`/territory/${area._id}`);
  const dialog = page.getByRole('dialog').first();
  await button(page, 'Plan points').click();
  await page.getByRole('radio', { name: 'Zigzag' }).waitFor();
  await fill();
  await page.getByRole('radio', { name: 'Zigzag' }).check();
  await shows(dialog, WARNING);
  await review(page, 'storage-full-plan');
  await button(dialog, 'Close').click();
  await button(page, 'Discard changes').click();
  await dialog.waitFor({ state: 'detached' });
  await button(page, 'Close').click();

  await button(page, 'Add area').click();
  await button(page, 'Walk the boundary').click();
  await button(page, 'Start walking').click();
  await shows(dialog, WARNING);
  await review(page, 'storage-full-walk');
  await button(dialog, 'Close').click();
  await button(page, 'Discard changes').click();
  await dialog.waitFor({ state: 'detached' });

  await tapMap(page, [0.3, 0.2], [0.7, 0.2], [0.5, 0.5]);
  await shows(page, WARNING);
  await review(page, 'storage-full-drawing');
  const size = await page.locator('.territory-panel strong').textContent();
  await makeRoom();
  await page.getByText(WARNING).waitFor({ state: 'detached' });
  page.on('dialog', (question) => question.accept());
  await page.reload();
  await button(page, 'Add area').click();
  await shows(page, size);
});
