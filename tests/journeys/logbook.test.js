import { expect, test } from 'vitest';
import { button, draftsStored, link, review, shows, useApp } from '../support/browser';
import { photo, plantedArea, uploadPhoto } from '../support/field-work';
import { dragByTouch, middleOf } from '../support/maps';

const app = useApp();
const geolocation = { latitude: 21.05149, longitude: -101.59951 };

const field = async (name) => plantedArea(await app.as('owner'), await app.farmId(), name);
const entriesOf = async ({ _id }) =>
  (await (await app.as('owner')).get(`logbook/get-log-books-by/area/${_id}/0`)).logBooks;

async function write(area, changes) {
  const entry = { soilArea: area._id, subject: 'Other', description: 'Seen', ...changes };
  return (await (await app.as('owner')).post('logbook/create-loogbook-client', entry)).logBook;
}

async function takePhoto(page) {
  await button(page, 'Take photo').click();
  await button(page, 'Continue').click();
}

test('a farm user writes an entry with the camera and the gallery, across a reload', async () => {
  const area = await field('Logged');
  const options = { geolocation, timezoneId: 'Pacific/Tongatapu' };
  const page = await app.visitAs('worker', `/territory/${area._id}`, options);
  await link(page, 'Logbook').click();
  await shows(page, 'No entries in the logbook');
  await link(page, 'Add entry').click();
  await page.waitForURL('**/detail-log?new=true*');
  await button(page, 'Save').click();
  await shows(page, 'The subject is required');
  await shows(page, 'The description is required');
  await page.getByLabel('Subject').selectOption('Problem detected');
  await page.getByLabel('Date').fill('2026-01-01');
  await page.getByLabel('Description').fill('<i>Wilting</i>');

  await button(page, 'Camera').click();
  await page.waitForURL('**/photoLogbook*');
  await shows(page, 'Lat 21.051, Lng -101.600');
  await review(page, 'log-camera');
  await button(page, 'Take photo').click();
  await review(page, 'log-preview');
  await button(page, 'Repeat').click();
  await takePhoto(page);
  await page.waitForURL('**/detail-log*');

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Gallery').click();
  await (
    await chooser
  ).setFiles([
    { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') },
    { name: 'leaf.png', mimeType: 'image/png', buffer: await photo().png().toBuffer() },
  ]);
  await shows(page, 'notes.jpg is not a photo');
  await page.getByRole('img', { name: 'Photo 2 of 2' }).waitFor();
  await review(page, 'log-entry');
  await draftsStored(page);
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await shows(page, 'Photo 1 of 2');
  const restored = page.getByRole('img', { name: 'Photo 1 of 2' });
  await expect.poll(() => restored.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.route('**/create-loogbook-client', (route) => route.abort(), { times: 1 });
  await button(page, 'Save').click();
  await shows(page, 'Saved on this device');
  await page.waitForURL(`**/logbook/${area._id}`);
  await shows(page, '1 Jan 2026 · 2 photos');
  await shows(page, '<i>Wilting</i>');
  await link(page, '1 unsent item').waitFor({ state: 'hidden' });
  const [entry, ...others] = await entriesOf(area);
  expect(others).toEqual([]);
  expect(entry.photographicEvidence.map(({ location }) => location)).toEqual([
    { lat: geolocation.latitude, lng: geolocation.longitude },
    null,
  ]);
});

test('an edit needs a photo, and does not silently overwrite another', async () => {
  const [area, other] = [await field('Edited'), await field('Elsewhere')];
  const owner = await app.as('owner');
  const photographicEvidence = [await uploadPhoto(owner), await uploadPhoto(owner)];
  const entry = await write(area, { photographicEvidence });
  // A member of staff who has chosen no client yet.
  const page = await app.visitAs('sampler', `/detail-log/${entry._id}`, { geolocation });

  const frame = page.locator('.carousel-frame');
  await frame.scrollIntoViewIfNeeded();
  const { x, y } = await middleOf(frame);
  await dragByTouch(page, { x: x + 60, y }, { x: x - 60, y });
  await shows(page, 'Photo 2 of 2');
  await button(page, 'Next photo').press('ArrowLeft');
  await shows(page, 'Photo 1 of 2');
  await button(page, 'Remove this photo').click();
  await button(page, 'Undo the removal').click();
  await shows(page, 'Photo 1 of 2');
  await button(page, 'Remove this photo').click();
  await button(page, 'Remove this photo').click();
  await button(page, 'Save').click();
  await shows(page, 'At least one photographic evidence must be taken');
  await button(page.getByRole('dialog'), 'Camera').click();
  await takePhoto(page);

  await button(page, 'Choose area').click();
  await page.getByRole('searchbox').fill('elsew');
  await expect.poll(() => page.locator('.area-card').count()).toBe(1);
  await review(page, 'area-picker');
  await button(page, 'Elsewhere').press('Enter');
  await page.getByLabel('Description').fill('Seen twice');
  await owner.post('logbook/update-loogbook', { ...entry, description: 'Changed meanwhile' });
  await button(page, 'Save').click();
  await shows(page, 'save again to replace their change');
  await shows(page.getByRole('region', { name: 'Their version' }), 'Changed meanwhile');
  expect(await page.getByLabel('Description').inputValue()).toBe('Seen twice');
  await review(page, 'entry-conflict');
  await button(page, 'Keep both texts').click();
  await button(page, 'Save').click();
  await page.waitForURL('**/logbook?fromAreaDetail=true*');
  await shows(page, '1 photo');
  expect(await entriesOf(other)).toMatchObject([
    { _id: entry._id, description: 'Changed meanwhile\n\nSeen twice' },
  ]);

  await link(page, 'Other').click();
  await button(page, 'Delete entry').click();
  await button(page.getByRole('dialog'), 'Delete entry').click();
  await shows(page, 'No entries in the logbook');
});

test('photos can come first, and closing asks and then clears them', async () => {
  const page = await app.visitAs('owner', '/territory/addLogbook', { geolocation });
  await button(page, 'Camera').click();
  await takePhoto(page);
  await page.waitForURL('**/territory/addLogbook');
  await shows(page, '1 photo');
  await review(page, 'log-photos');
  await link(page, 'Close').click();
  await button(page, 'Discard changes').click();
  await page.waitForURL('**/territory');
  await button(page, 'Add area').waitFor();

  await page.goto('/photoLogbook');
  await takePhoto(page);
  await page.waitForURL('**/territory/addLogbook');
  await button(page, 'Open the detail').click();
  await page.getByLabel('Subject').waitFor();
  await shows(page, 'Photo 1 of 1');
});

test('the list pages as it is scrolled, filters, and says when it fails', async () => {
  const area = await field('Busy');
  for (let day = 1; day <= 26; day++)
    await write(area, {
      date: `2001-01-${String(day).padStart(2, '0')}`,
      type: day === 1 ? 'PROSPECT' : 'CLIENT',
    });
  const page = await app.visitAs('owner', '/logbook');
  await page.locator('.log-card').first().waitFor();
  await review(page, 'logbook');
  await expect
    .poll(async () => {
      await page.locator('.log-card').last().scrollIntoViewIfNeeded();
      return page.locator('.log-card').last().textContent();
    })
    .toContain('Other1 Jan 2001');
  await page.getByRole('radio', { name: 'Prospect' }).check();
  await expect.poll(() => page.locator('.log-card').count()).toBe(1);

  await page.route('**/api/logbook/**', (route) => route.abort());
  await page.locator('.log-card a').click();
  await shows(page, 'Something went wrong loading the entry');
  await page.goto('/logbook');
  await shows(page, 'Something went wrong loading the logbook');
});

const failWith = (name) =>
  `navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', '${name}'))`;

test('each camera error is told, and the gallery remains', async () => {
  const page = await app.visitAs('worker', '/territory/addLogbook');
  for (const [script, message] of [
    [failWith('NotAllowedError'), 'Camera permission was denied'],
    [failWith('NotFoundError'), 'This device has no camera'],
    [failWith('NotReadableError'), 'Another app is using the camera'],
    ['delete Navigator.prototype.mediaDevices', 'This browser cannot use the camera'],
    ["Object.defineProperty(window, 'isSecureContext', { value: false })", 'secure (HTTPS) page'],
  ]) {
    await page.evaluate(`${script}; undefined`);
    await button(page, 'Camera').click();
    await shows(page, message);
    expect(await button(page, 'Take photo').isDisabled()).toBe(true);
    expect(await button(page, 'Gallery').isEnabled()).toBe(true);
    await button(page, 'Back').click();
  }
});

test('a first visit whose signal went before all its scripts came still queues each entry', async () => {
  const area = await field('Half loaded');
  const page = await app.visitAs('owner', `/territory/${area._id}`);
  await page.route(/\/assets\/(effects|prepare)-/, (route) => route.abort());
  await link(page, 'Logbook').click();
  await link(page, 'Add entry').click();
  await page.getByLabel('Subject').waitFor();
  await page.route('**/api/**', (route) => route.abort());

  const buffer = await photo().jpeg().toBuffer();
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'leaf.jpg', mimeType: 'image/jpeg', buffer });
  await shows(page, 'leaf.jpg was not added, because part of the app has not loaded');
  for (const count of ['1 unsent item', '2 unsent items']) {
    await page.getByLabel('Subject').selectOption('Other');
    await page.getByLabel('Description').fill(count);
    await button(page, 'Save').click();
    await page.getByRole('link', { name: count }).waitFor();
    await link(page, 'Add entry').click();
  }
});
