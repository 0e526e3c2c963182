import { beforeAll, beforeEach, expect, test } from 'vitest';
import { deleteArea, renameArea } from '../../src/contract/farms/area-changes';
import { getArea } from '../../src/contract/farms/areas';
import { saveCropCycle } from '../../src/contract/farms/crop-cycles';
import { fieldsOf } from '../../src/contract/farms/cycle-fields';
import * as contract from '../../src/contract';
import { getLogEntry, updateLogEntry } from '../../src/contract/farms/logbook';
import { startSampling } from '../../src/contract/sampling/sampling';
import { newId } from '../../src/domain/ids';
import { readUnsentWork, writeUnsentWork } from '../../src/formats/unsent-work';
import { COMMANDS } from '../../src/offline/commands';
import { asNewEntry, changed, withAreaRestored, withKit } from '../../widgets/sync/unsent/fixes';
import { commands, localPhotos } from '../support/commands';
import { finishedSample, plantedArea, unusedKit, uploadPhoto } from '../support/field-work';
import { NETWORK, newPhone } from '../support/phone';
import { useServer } from '../support/server';

const demo = useServer();
let sampler, client, phone, tab, area;

beforeAll(async () => ([sampler, client] = [await demo.as('sampler'), await demo.farmId()]));
beforeEach(async () => {
  area = await plantedArea(sampler, client);
  phone = newPhone(demo.url, sampler);
  tab = phone.openTab();
  await tab.call(getArea, { id: area._id });
  phone.network = NETWORK.down;
});

const items = () => tab.outbox.state().items;
const statuses = () => items().map(({ status, refusal }) => refusal?.reason ?? status);
const samples = async () => (await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples;
const entries = async () =>
  (await sampler.get(`logbook/get-log-books-by/area/${area._id}/0`)).logBooks;
const stored = async () => (await sampler.get(`soilAreas/${area._id}`)).soilArea;
const nextKit = () => unusedKit(sampler, client);

function backInTown() {
  phone.network = NETWORK.good;
  return tab.outbox.sync();
}
async function fix(change) {
  await tab.outbox.fix(items()[0].seq, change(items()[0]));
  await tab.outbox.sync();
}

test('the outbox knows every call that may wait in it', () => {
  const queueable = Object.values(contract).filter((call) => call?.queueable);
  expect([...COMMANDS.keys()].sort()).toEqual(queueable.map(({ path }) => path).sort());
});

test('a used kit holds back nothing else, and the sample keeps its photos and its crop', async () => {
  const [kit, photos, _id] = [await nextKit(), localPhotos(2), newId()];
  await tab.call(startSampling, { _id, areaId: area._id });
  const [finish, input, options] = commands.sample(area, kit, photos, _id);
  await tab.call(finish, { ...input, cropCycleId: area.cropCycles[0]._id }, options);
  await expect(tab.call(...commands.sample(area, kit))).rejects.toMatchObject({
    reason: 'kit_used',
  });
  await tab.call(...commands.entry(area));
  await tab.call(...commands.cycle(area, { cropCycle: 'corn' }));
  await finishedSample(demo);
  // This one takes up the open sample, and so the first one's id.
  await tab.call(...commands.sample(area, await nextKit()));

  await backInTown();
  expect(statuses()).toEqual(['kit_used']);
  expect(await entries()).toHaveLength(1);
  expect((await tab.outbox.photo(photos[1].id)).size).toBe(photos[1].blob.size);
  expect((await tab.call(getArea, { id: area._id })).soilArea).toMatchObject({
    status: 'VALIDATION_PENDING',
    error: 1,
  });

  const other = await nextKit();
  await fix((item) => withKit(item, other));
  expect(items()).toEqual([]);
  expect(await tab.outbox.photo(photos[1].id)).toBeUndefined();
  const [fixed, ...others] = await samples();
  expect(others).toHaveLength(1);
  expect(fixed).toMatchObject({
    container: { code: other },
    cropCycle: { crop: { cropName: 'strawberry' } },
  });
  expect(fixed.subSamples.filter(({ subSamplePhoto }) => subSamplePhoto)).toHaveLength(2);
});

test('an area that was deleted meanwhile is restored from the phone, with its crop', async () => {
  await tab.call(...commands.sample(area, await nextKit(), localPhotos(1)));
  await sampler.post('soilAreas/delete', { id: area._id });
  await backInTown();
  expect(statuses()).toEqual(['not_found']);

  await fix((item) => withAreaRestored(item, item.area));
  expect(await stored()).toMatchObject({
    polygon: area.polygon,
    cropCycles: area.cropCycles,
    status: 'COMPLETED',
  });
  expect(await samples()).toHaveLength(1);
});

test('an unfinished sample is not cut off from its area by a deletion', async () => {
  await tab.call(startSampling, { _id: newId(), areaId: area._id });
  expect(items()).toEqual([]);
  await sampler.post('soilAreas/delete', { id: area._id });
  await backInTown();
  expect(statuses()).toEqual(['not_found']);
  expect((await tab.call(getArea, { id: area._id })).soilArea.status).toBe('IN_PROGRESS');

  await tab.call(...commands.sample(area, await nextKit()));
  expect(statuses()).toEqual(['not_found', 'not_found']);
  await fix((item) => withAreaRestored(item, item.area));
  await fix(changed);
  expect(await samples()).toMatchObject([{ status: 'VALIDATED' }]);
});

test('what needs a refused item waits for it, and is discarded with it', async () => {
  const stray = { _id: newId(), client: newId() };
  await tab.call(...commands.area(stray));
  await tab.call(...commands.cycle(stray));
  await tab.call(...commands.entry(area));
  await tab.call(...commands.entry(stray, localPhotos(1)));
  await backInTown();
  expect(statuses()).toEqual(['not_found', 'held', 'held']);
  expect(await entries()).toHaveLength(1);
  await expect(tab.call(deleteArea, { id: stray._id })).rejects.toMatchObject({
    reason: 'not_sent_yet',
  });

  expect(tab.outbox.dependantsOf(items()[0].seq)).toHaveLength(2);
  await tab.outbox.discard(items()[0].seq);
  expect(await tab.outbox.exportItems()).toEqual([]);
});

test('an item that the server fails on keeps its place in its area, and stops no other', async () => {
  const other = await plantedArea(sampler, client);
  await tab.call(renameArea, { id: area._id, name: 'First' });
  await tab.call(...commands.entry(area));
  await tab.call(...commands.entry(other));
  phone.network = (pass, path) => (path === renameArea.path ? NETWORK.fault() : pass());
  await tab.outbox.sync();
  expect(items().map(({ lastError }) => lastError)).toEqual(['server_fault', null]);
  expect(await entries()).toEqual([]);
});

test('it tries again by itself, and less and less often', async () => {
  phone = newPhone(demo.url, sampler, { timing: { firstRetry: 40 } });
  tab = phone.openTab();
  const tries = [];
  phone.network = (pass, path) =>
    path === renameArea.path && tries.push(performance.now()) < 5 ? NETWORK.fault() : pass();
  await tab.call(renameArea, { id: area._id, name: 'At last' });
  await expect.poll(async () => (await stored()).name).toBe('At last');
  // A timer may be late on a busy machine, but never early.
  expect(tries[4] - tries[3]).toBeGreaterThan(0.7 * 40 * 2 ** 3);
});

test('two tabs send an item once between them, and each shows what the other saved', async () => {
  const second = phone.openTab();
  await tab.call(...commands.entry(area, localPhotos(2)));
  await expect.poll(() => second.outbox.state().items?.length).toBe(1);
  phone.requests.length = 0;
  await Promise.all([backInTown(), second.outbox.sync()]);
  expect(phone.requests.filter((path) => path !== 'health')).toHaveLength(3);
});

test('work for one distributor waits while the user works for another', async () => {
  await tab.call(...commands.entry(area));
  const home = sampler.user.distributionOrganizationId;
  const { distributors } = await sampler.post('user/get-distributors');
  const away = distributors.find(({ _id }) => _id !== home)._id;
  const { user } = await sampler.post('user/change-distributor', { distributorId: away });
  try {
    // Changed on another device, so this one has not heard yet.
    await backInTown();
    expect(statuses()).toEqual(['waiting']);
    phone.account = user;
    await tab.outbox.sync();
    expect(statuses()).toEqual(['elsewhere']);
  } finally {
    phone.account = (await sampler.post('user/change-distributor', { distributorId: home })).user;
  }
  await tab.outbox.sync();
  expect(await entries()).toHaveLength(1);
});

test("another user of the phone neither sees nor sends a user's work", async () => {
  await tab.call(...commands.entry(area));
  tab.kill();
  const owner = await demo.as('owner');
  Object.assign(phone, { account: owner.user, token: owner.token });
  tab = phone.openTab();
  await backInTown();
  expect([items(), await entries()]).toEqual([[], []]);
});

test("edits of one crop cycle are merged, and a clash is the user's to settle", async () => {
  const [cycle] = area.cropCycles;
  const base = fieldsOf(cycle);
  const edit = (changes) => ({
    ...base,
    area: area._id,
    landUse: 'cropLand',
    cropCycleId: cycle._id,
    base,
    ...changes,
  });
  await tab.call(saveCropCycle, edit({ overview: 'From the field', irrigation: 'drip' }));
  await tab.call(...commands.sample(area, await nextKit()));
  await sampler.post(saveCropCycle.path, edit({ shadow: 'Greenhouse', irrigation: 'pivot' }));

  await backInTown();
  expect(items()).toMatchObject([
    { refusal: { reason: 'edit_conflict', fields: [{ path: 'irrigation' }] } },
  ]);
  await fix((item) => changed(item, { prefer: 'theirs' }));
  expect((await stored()).cropCycles).toMatchObject([
    { irrigationSystem: 'pivot', crop: { overview: 'From the field', shadowMesh: 'Greenhouse' } },
  ]);
});

test('an entry is edited twice with no signal, and one that clashes is kept as a new entry', async () => {
  const [_id, photos] = [newId(), localPhotos(1)];
  await tab.call(...commands.entry(area, photos, _id));
  const edit = async (description) => {
    const { revision, photographicEvidence } = (await tab.call(getLogEntry, { id: _id })).logBook;
    const evidence = photographicEvidence.map(({ urlImg }) => urlImg);
    await tab.call(updateLogEntry, {
      _id,
      revision,
      description,
      subject: 'Other',
      soilArea: area._id,
      photographicEvidence: evidence,
    });
  };
  await edit('Second');
  await edit('Third');
  await backInTown();
  expect(await entries()).toMatchObject([{ description: 'Third', revision: 3 }]);

  phone.network = NETWORK.down;
  await edit('Mine');
  const theirs = {
    _id,
    subject: 'Other',
    description: 'Theirs',
    photographicEvidence: [await uploadPhoto(sampler)],
  };
  await sampler.post(updateLogEntry.path, theirs);
  await backInTown();
  await fix((item) => asNewEntry(item, false));
  expect((await entries()).map(({ description }) => description)).toEqual(['Mine', 'Theirs']);
});

test('a photo that is refused can be left out', async () => {
  const photos = [...localPhotos(1), { id: newId(), blob: new Blob(['not a photo']) }];
  await tab.call(...commands.entry(area, photos));
  await backInTown();
  expect(items()[0].refusal).toMatchObject({ reason: 'not_an_image', photoId: photos[1].id });
  await fix(() => ({ withoutPhoto: photos[1].id }));
  expect((await entries())[0].photographicEvidence).toHaveLength(1);
});

test('a refusal that comes while the screen waits goes back to it, with its draft', async () => {
  phone.network = NETWORK.good;
  await tab.drafts.write('sample', { note: 'kept' });
  const [call, input, options] = commands.sample(area, '99999999999999', localPhotos(1));
  await expect(tab.call(call, input, { ...options, draft: 'sample' })).rejects.toMatchObject({
    reason: 'kit_invalid',
  });
  expect([await tab.outbox.exportItems(), await tab.drafts.read('sample')]).toEqual([
    [],
    { note: 'kept' },
  ]);
});

test('a draft whose work is in the outbox does not come back after a crash', async () => {
  await tab.drafts.write('entry', { note: 'handed over' });
  const [call, input, options] = commands.entry(area);
  await tab.call(call, input, { ...options, draft: 'entry' });
  tab.kill();
  tab = phone.openTab();
  expect(await tab.drafts.read('entry')).toBeUndefined();
  await tab.drafts.write('entry', { note: 'the next' });
  expect(await tab.drafts.read('entry')).toEqual({ note: 'the next' });
});

test('with storage full a save says so and stores nothing by halves, or goes straight to the server', async () => {
  const free = phone.fillStorage('photos');
  const save = commands.entry(area, localPhotos(2));
  await expect(tab.call(...save)).rejects.toMatchObject({ reason: 'storage_full' });
  expect(await tab.outbox.exportItems()).toEqual([]);
  free();
  phone.fillStorage();
  phone.network = NETWORK.good;
  await tab.call(...save);
  expect((await entries())[0].photographicEvidence).toHaveLength(2);
});

test('with storage full, a refusal that cannot be noted stops no other item', async () => {
  await tab.call(...commands.sample(area, '99999999999999', localPhotos(1)));
  await tab.call(...commands.entry(await plantedArea(sampler, area.client), localPhotos(1)));
  const free = phone.fillStorage();
  await backInTown();
  expect(items()).toMatchObject([{ status: 'waiting', lastError: 'storage_full' }]);
  free();
  await backInTown();
  expect(items()).toMatchObject([{ refusal: { reason: 'kit_invalid' } }]);
});

test('a file of unsent work is sent from another phone, and once only if the first turns up', async () => {
  await tab.call(...commands.sample(area, await nextKit(), localPhotos(2)));
  await tab.call(...commands.entry(area, localPhotos(1)));
  const file = await writeUnsentWork(
    { userId: sampler.user.userId, items: await tab.outbox.exportItems() },
    tab.outbox.photo,
  );
  const work = await readUnsentWork(file);
  expect(await readUnsentWork(file.slice(0, 200))).toBeNull();

  for (let count = 0; count < 2; count++) {
    phone.switchOff();
    phone = newPhone(demo.url, sampler);
    tab = phone.openTab();
    for (const item of work.items) await tab.outbox.importItem(item, work.photo);
    await backInTown();
    expect(items()).toEqual([]);
    expect((await samples()).map(({ subSamples }) => subSamples.length)).toEqual([2]);
    expect(await entries()).toHaveLength(1);
  }
  const deletion = { ...work.items[0], path: deleteArea.path, input: { id: area._id } };
  await expect(tab.outbox.importItem(deletion, work.photo)).rejects.toMatchObject({
    reason: 'invalid_input',
  });
});
