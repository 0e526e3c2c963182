import { expect, onTestFinished, test } from 'vitest';
import { createLogEntry, updateLogEntry } from '../../src/contract/farms/logbook';
import { fileReference } from '../../src/domain/files';
import { newId } from '../../src/domain/ids';
import { writeUnsentWork } from '../../src/formats/unsent-work';
import { button, link, pickFile, review, shows, useApp } from '../support/browser';
import {
  formWith,
  INSIDE,
  photo,
  plantedArea,
  unusedKit,
  uploadPhoto,
} from '../support/field-work';

const app = useApp();

const geolocation = { latitude: INSIDE.lat, longitude: INSIDE.lng, accuracy: 4 };
const field = async (name) => plantedArea(await app.as('sampler'), await app.farmId(), name);
const dialog = (page) => page.getByRole('dialog').last();
const loseSignal = (page) => page.route('**/api/**', (route) => route.abort());
const samplesOf = async ({ _id }) =>
  (await (await app.as('sampler')).get(`samples/get-samples-by-area/${_id}`)).samples;
const entriesSaying = async (text) =>
  (
    await (
      await app.as('sampler')
    ).post('logbook/get-log-books-by-clieht', {
      client: await app.farmId(),
    })
  ).logBooks.filter(({ description }) => description === text);

/** A phone that has lost its signal, and has one point of a sample. */
async function beginSample(area) {
  const page = await app.visitAs('sampler', `/sampling-end/${area._id}`, { geolocation });
  await page.getByLabel('Package').selectOption({ label: 'Not applicable' });
  await loseSignal(page);
  await button(page, 'Point here').click();
  await shows(page, '21.05100, -101.59900');
  return page;
}

/** Resolves with the file that the phone saves its unsent sample to. */
async function finishSample(page, area) {
  await pickFile(page, 'Take a photo of point 1', await photo().jpeg().toBuffer());
  await page.getByRole('img', { name: 'Photo of point 1' }).waitFor();
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Kit code').fill(await unusedKit(await app.as('sampler'), area.client));
  await button(page, 'Finish sampling').click();
  await link(page, '1 unsent item').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray());
}

async function withoutDefaultLaboratory() {
  const admin = await app.as('admin');
  const { distributionOrganizationId } = (await app.as('sampler')).user;
  const { distributors } = await admin.get('admin/distributors');
  const { _id, name, laboratoryId } = distributors.find(
    (one) => one._id === distributionOrganizationId,
  );
  await admin.post('admin/update-distributor', { _id, name });
  onTestFinished(() => admin.post('admin/update-distributor', { _id, name, laboratoryId }));
}

/** Opens the unsent list with these commands in it, each with one photo of its own. */
async function outboxWith(commands, prepare) {
  const { user } = await app.as('sampler');
  const good = new Blob([await photo().jpeg().toBuffer()]);
  const photos = new Map();
  const items = commands.map(({ call, input, area = null, picture = good }) => {
    const id = newId();
    photos.set(id, picture);
    const photographicEvidence = [{ img: fileReference(id) }];
    return {
      path: call.path,
      input: { subject: 'Other', soilArea: area?._id, photographicEvidence, ...input },
      key: newId(),
      madeAt: new Date().toISOString(),
      distributor: null,
      clientId: area.client,
      photoIds: [id],
      area,
    };
  });
  const file = await writeUnsentWork({ userId: user.userId, items }, async (id) => photos.get(id));
  const page = await app.visitAs('sampler', '/sync');
  await prepare?.(page);
  await pickFile(page, 'Load a file', Buffer.from(await file.arrayBuffer()));
  return page;
}

const newEntry = (area, description) => ({
  call: createLogEntry,
  area,
  input: { _id: newId(), organizationId: area.client, description },
});

/** An edit of an entry that is on the server. */
async function editOfEntry(area, description) {
  const sampler = await app.as('sampler');
  const photographicEvidence = [await uploadPhoto(sampler)];
  const content = { subject: 'Other', description: 'First', photographicEvidence };
  const { logBook } = await sampler.post(createLogEntry.path, { ...content, soilArea: area._id });
  const input = { _id: logBook._id, revision: logBook.revision, description };
  return { call: updateLogEntry, area, input };
}

test('a sample is saved to a file, and another device sends it once between them', async () => {
  const area = await field('Carried');
  const phone = await beginSample(area);
  const file = await finishSample(phone, area);

  const colleagues = await app.visitAs('coordinator', '/sync');
  await pickFile(colleagues, 'Load a file', file.subarray(0, 200));
  await shows(colleagues, 'This is not a file of unsent work');
  await pickFile(colleagues, 'Load a file', file);
  await shows(colleagues, 'This file holds another user’s work');
  expect(await samplesOf(area)).toEqual([]);

  const laptop = await app.visitAs('sampler', '/sync');
  // The card that holds the file comes out once its list of items has been read, before any photo.
  await laptop.evaluate(() => {
    const [{ arrayBuffer, stream }, { parse }] = [Blob.prototype, JSON];
    const gone = () => Promise.reject(new DOMException('Gone', 'NotReadableError'));
    JSON.parse = (text, ...rest) => {
      if (/"items": \[/.test(text)) {
        const failing = () => new ReadableStream({ pull: gone });
        Object.assign(Blob.prototype, { arrayBuffer: gone, stream: failing });
      }
      return parse(text, ...rest);
    };
    window.putCardBack = () => {
      JSON.parse = parse;
      Object.assign(Blob.prototype, { arrayBuffer, stream });
    };
  });
  await pickFile(laptop, 'Load a file', file);
  await shows(laptop, 'The file could not be read to its end');
  await laptop.evaluate(() => window.putCardBack());
  await pickFile(laptop, 'Load a file', file);
  const sent = [{ status: 'VALIDATED', subSamples: [{ subSamplePhoto: expect.any(String) }] }];
  await expect.poll(() => samplesOf(area)).toMatchObject(sent);
  await shows(laptop, 'Everything has been sent');
  await review(laptop, 'file-loaded');

  await phone.unrouteAll();
  await phone.reload();
  await shows(phone, 'Everything has been sent');
  expect(await samplesOf(area)).toMatchObject(sent);
});

test('a refused sample is moved to another area and given a package', async () => {
  const [gone, other] = [await field('Ploughed up'), await field('Next door')];
  const page = await beginSample(gone);
  await finishSample(page, gone);
  await (await app.as('sampler')).post('soilAreas/delete', { id: gone._id });
  await withoutDefaultLaboratory();
  await page.unrouteAll();
  await page.reload();

  await button(page, 'Move to another area').click();
  await page.getByRole('searchbox').fill('next door');
  await expect.poll(() => page.locator('.area-card').count()).toBe(1);
  await review(page, 'fix-move');
  await button(page, 'Next door').click();
  await shows(page, 'No laboratory is set');
  await review(page, 'fix-no-laboratory');
  await page.getByRole('heading', { name: 'Sample: Next door' }).waitFor();

  await button(page, 'Choose a package').click();
  await page.getByLabel('Package', { exact: true }).selectOption({ label: 'Not applicable' });
  await button(dialog(page), 'Send again').click();
  await dialog(page).waitFor({ state: 'detached' });
  await button(page, 'Choose a package').click();
  await page.getByLabel('Package', { exact: true }).selectOption({ label: 'Roots and soil' });
  await shows(page, 'Not designed for this crop (Strawberry)');
  await review(page, 'fix-package');
  await button(dialog(page), 'Send again').click();
  await shows(page, 'Everything has been sent');
  expect(await samplesOf(other)).toMatchObject([
    { package: { name: 'Roots and soil' }, subSamples: [{ subSamplePhoto: expect.any(String) }] },
  ]);
});

test('restoring a deleted area brings back its unfinished sample', async () => {
  const area = await field('Half done');
  const page = await beginSample(area);
  await (await app.as('sampler')).post('soilAreas/delete', { id: area._id });
  await page.unrouteAll();
  await link(page, '1 unsent item, 1 refused').waitFor();
  await page.goto('/sync');
  await shows(page, 'Unfinished sample: Half done');
  await button(page, 'Restore the area').click();
  await shows(page, 'Everything has been sent');
  await page.goto(`/sampling-end/${area._id}`);
  await shows(page, '21.05100, -101.59900');
  expect(await samplesOf(area)).toMatchObject([{ status: 'IN_PROGRESS' }]);
});

test('each refusal of a logbook entry offers only what can fix it', async () => {
  const sampler = await app.as('sampler');
  const unreadable = new Blob(['not a photo']);
  const names = ['Replaced', 'Kept beside', 'Erased', 'Blurred', 'Only photo', 'Vanished'];
  const [replaced, beside, erased, blurred, only, vanished] = await Promise.all(names.map(field));
  const commands = [
    await editOfEntry(replaced, 'Replaced'),
    await editOfEntry(beside, 'Kept beside'),
    await editOfEntry(erased, 'Erased'),
    { ...newEntry(blurred, 'Blurred'), picture: unreadable },
    { ...(await editOfEntry(only, 'Only photo')), picture: unreadable },
    newEntry(vanished, 'Vanished'),
  ];
  for (const { input } of commands.slice(0, 2))
    await sampler.post(updateLogEntry.path, { ...input, subject: 'Other', description: 'Theirs' });
  await sampler.post('logbook/delete', { id: commands[2].input._id });
  await sampler.post('soilAreas/delete', { id: vanished._id });

  const page = await outboxWith(commands);
  const card = (name) => page.getByRole('listitem').filter({ hasText: `: ${name}` });
  await link(page, '6 unsent items, 6 refused').waitFor();
  await expect
    .poll(() => card('Replaced').locator('dd').allInnerTexts())
    .toEqual(['Replaced', 'Theirs']);
  await review(page, 'fix-entries');
  await expect
    .poll(() => card('Erased').getByRole('button').allInnerTexts())
    .toEqual(['Send as a new entry', 'Send again', 'View', '']);
  for (const [name, fix] of [
    ['Replaced', 'Replace their change'],
    ['Kept beside', 'Send as a new entry'],
    ['Erased', 'Send as a new entry'],
    ['Blurred', 'Send without that photo'],
    ['Only photo', 'Send without that photo'],
    ['Only photo', 'Send as a new entry'],
    ['Vanished', 'Send with no area'],
  ])
    await button(card(name), fix).click();
  await shows(page, 'Everything has been sent');

  const entry = (area, photographicEvidence) => [
    { soilArea: area?._id ?? null, photographicEvidence },
  ];
  expect(await Promise.all([...names, 'Theirs'].map(entriesSaying))).toMatchObject([
    entry(replaced, [{}]),
    entry(beside, [{}]),
    entry(erased, [{}]),
    entry(blurred, []),
    entry(only, []),
    entry(null, [{}]),
    entry(beside, [{}]),
  ]);
});

test('photos that the server has lost are sent again', async () => {
  const area = await field('Restored');
  // The server acknowledges an upload and then does not have it, as after a restore from a backup.
  const form = formWith(await photo().jpeg().toBuffer());
  const json = await (await app.as('sampler')).post('samples/upload-image', form);
  const page = await outboxWith([newEntry(area, 'Lost photo')], (opened) =>
    opened.route('**/upload-image', (route) => route.fulfill({ json })),
  );
  await shows(page, 'its photos go again too');
  await review(page, 'fix-photos');
  expect(await button(page, 'Restore the area').count()).toBe(0);
  await page.unrouteAll();
  await button(page, 'Send again').click();
  await shows(page, 'Everything has been sent');
  const [{ photographicEvidence }] = await entriesSaying('Lost photo');
  const served = await fetch(new URL(photographicEvidence[0].img, app.url));
  expect(served.headers.get('content-type')).toBe('image/jpeg');
});

test('an item whose photo never gets through is set aside, and then sent without it', async () => {
  const page = await outboxWith([newEntry(await field('Stuck'), 'Stuck photo')], (phone) =>
    phone.route('**/upload-image', (route) => route.fulfill({ status: 500, json: {} })),
  );
  await shows(page, 'Photo 1 does not get through.');
  await review(page, 'fix-stuck');
  await button(page, 'Set aside').click();
  await shows(page, 'is not tried until you send it again');
  await button(page, 'Send without that photo').click();
  await shows(page, 'Everything has been sent');
  expect(await entriesSaying('Stuck photo')).toMatchObject([{ photographicEvidence: [] }]);
});

test('an unfinished sample goes to another device in the file', async () => {
  const area = await field('Half taken');
  const phone = await beginSample(area);
  await phone.unroute('**/api/**');
  await phone.goto(new URL('/sync', phone.url()).href);
  const download = phone.waitForEvent('download');
  await button(phone, 'Save to a file').click();
  const file = Buffer.concat(await (await (await download).createReadStream()).toArray());

  const laptop = await app.visitAs('sampler', '/sync');
  await pickFile(laptop, 'Load a file', file);
  await shows(laptop, 'each draft opens with its form');
  await laptop.goto(new URL(`/sampling-end/${area._id}`, laptop.url()).href);
  await shows(laptop, '21.05100, -101.59900');
});

test('a seller who is taken off a client loses its prepared copy', async () => {
  const [manager, seller] = [await app.as('general'), await app.as('seller')];
  const clientId = await app.farmId();
  const assign = (sellerIds) => manager.post('user/assign-client', { clientId, sellerIds });
  await assign([seller.user.userId]);
  const page = await app.visitAs('seller', '/field');
  await page.getByRole('combobox', { name: 'Add a client' }).fill('Mezquites');
  await page.getByRole('option', { name: 'Rancho Los Mezquites' }).click();
  await button(page, 'Prepare for the field').click();
  await button(page, 'Bring up to date').waitFor();
  await assign([]);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await shows(page, 'Not prepared');
});
