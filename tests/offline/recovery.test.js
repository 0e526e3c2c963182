import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import * as calls from '../../src/contract';
import { newId } from '../../src/domain/ids';
import { changed, overTheirChange, withAreaRestored } from '../../widgets/sync/unsent/fixes';
import { loadWorkFile, writeWorkFile } from '../../widgets/sync/unsent/work-file';
import { commands, localPhotos } from '../support/commands';
import { finishPayload, INSIDE, plantedArea, SQUARE, unusedKit } from '../support/field-work';
import { NETWORK, newPhone } from '../support/phone';
import { useServer } from '../support/server';

const demo = useServer();
let sampler, manager, client, phone, tab, area;

function switchOn(api) {
  phone?.switchOff();
  phone = newPhone(demo.url, api);
  tab = phone.openTab();
}

beforeAll(async () => {
  [sampler, manager] = [await demo.as('sampler'), await demo.as('manager')];
  client = await demo.farmId();
});
beforeEach(async () => {
  area = await plantedArea(sampler, client);
  switchOn(sampler);
  await tab.call(calls.getArea, { id: area._id });
  phone.network = NETWORK.down;
});

const items = () => tab.outbox.state().items;
const statuses = () => items().map(({ status, refusal }) => refusal?.reason ?? status);
const stored = async () => (await sampler.get(`soilAreas/${area._id}`)).soilArea;
const seen = async () => (await tab.call(calls.getArea, { id: area._id })).soilArea;
const samples = async () => (await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples;
const nextKit = () => unusedKit(sampler, client);

function sync(network = NETWORK.good) {
  phone.network = network;
  return tab.outbox.sync();
}
async function fixFirst(change) {
  await tab.outbox.fix(items()[0].seq, change(items()[0]));
  await sync();
}
const redraw = async (polygons) =>
  tab.call(calls.redrawArea, {
    id: area._id,
    polygons,
    outlineVersion: newId(),
    base: await seen(),
  });
const plan = async (targetLocations) =>
  tab.call(calls.setAreaTargets, { id: area._id, targetLocations, base: await seen() });

test('a photo is uploaded as a copy, never as the file that the store gave', async () => {
  const [{ id, blob }] = localPhotos(1);
  await tab.call(...commands.entry(area, [{ id, blob }]));
  const set = vi.spyOn(FormData.prototype, 'set');
  const read = vi.spyOn(IDBIndex.prototype, 'get');
  await sync();
  const [, sent] = set.mock.calls.find(([name]) => name === 'file');
  const fromStore = read.mock.results.map(({ value }) => value.result?.blob).find(Boolean);
  expect([sent.size, fromStore.size, sent === fromStore]).toEqual([blob.size, blob.size, false]);
  expect(items()).toEqual([]);
});

test('an item that keeps failing can be set aside, or sent without its photo', async () => {
  const photos = localPhotos(1);
  await tab.call(...commands.sample(area, await nextKit(), photos));
  await tab.call(calls.renameArea, { id: area._id, name: 'Later' });
  for (let count = 0; count < 4; count++) await sync(NETWORK.down);
  expect(items()[0].keepsFailing).toBe(false);
  const noUploads = (pass, path) => (path === calls.uploadImage.path ? NETWORK.down() : pass());
  for (let count = 0; count < 3; count++) await sync(noUploads);
  const [{ seq, key }] = items();
  expect(items()).toMatchObject([{ keepsFailing: true, failures: { photoId: photos[0].id } }, {}]);

  await tab.outbox.setPaused(seq, true);
  await sync(noUploads);
  expect([statuses(), (await stored()).name]).toEqual([['paused'], 'Later']);
  await tab.outbox.setPaused(seq, false);
  expect(items()).toMatchObject([{ key, status: 'waiting' }]);
  await tab.outbox.fix(seq, { withoutPhoto: photos[0].id });
  await sync(noUploads);
  expect(await samples()).toMatchObject([{ subSamples: [{ subSamplePhoto: null }] }]);
});

test.each([
  ['a draft', () => tab.drafts.write('note', { text: 'a' })],
  ['an item', () => tab.call(...commands.entry(area))],
])('storing %s asks once for persistent storage', async (_name, store) => {
  navigator.storage = { persist: vi.fn(async () => true) };
  await store();
  await store();
  expect(navigator.storage.persist).toHaveBeenCalledTimes(1);
});

test("the file holds drafts with their photos, and never replaces another device's own", async () => {
  const stores = () => ({ userId: sampler.user.userId, ...tab });
  await tab.drafts.write('sample', {
    points: [{ photo: { id: 'p', blob: new Blob(['pixels']) } }],
  });
  await tab.drafts.write('entry', { text: 'From the first phone' });
  const file = await writeWorkFile(stores());

  switchOn(sampler);
  await tab.drafts.write('entry', { text: 'Its own' });
  for (let count = 0; count < 2; count++)
    expect(await loadWorkFile(stores(), file)).toMatchObject({ loaded: 1, skipped: 1, damaged: 0 });
  expect(await (await tab.drafts.read('sample')).points[0].photo.blob.text()).toBe('pixels');
  expect(await tab.drafts.read('entry')).toEqual({ text: 'Its own' });
});

test.each([
  ['was never sent', NETWORK.down, []],
  ['reached the server', NETWORK.good, ['CANCELLED']],
  ['lost its reply', NETWORK.lostReply, ['CANCELLED']],
])('a discarded sample whose start %s leaves none open', async (_name, network, left) => {
  const _id = newId();
  await sync(network === NETWORK.down ? network : NETWORK.good);
  phone.network = network;
  await tab.call(calls.startSampling, { _id, areaId: area._id });
  phone.network = NETWORK.down;
  await tab.call(...commands.sample(area, await nextKit(), localPhotos(1), _id));
  await tab.outbox.discard(items()[0].seq);
  expect([items(), (await seen()).status]).toEqual([[], 'NOT_STARTED']);
  await sync();
  expect((await samples()).map(({ status }) => status)).toEqual(left);
  expect((await sampler.post('soilAreas/delete', { id: area._id })).code).toBe(0);
});

test('a draft that is begun and discarded with no signal never reaches the server', async () => {
  await tab.call(calls.startSampling, { _id: newId(), areaId: area._id });
  await tab.call(calls.discardSampling, { areaId: area._id, reason: 'Rain' });
  await sync();
  expect(await samples()).toEqual([]);
});

test('a sample that a colleague finished first is sent as a separate one', async () => {
  const sampleId = (await manager.post('samples/start', { areaId: area._id })).sample._id;
  await manager.post(calls.finishSampling.path, finishPayload(area, await nextKit()));
  await tab.call(calls.finishSampling, finishPayload(area, await nextKit(), { sampleId }));
  await sync();
  expect(statuses()).toEqual(['sample_finished']);
  await fixFirst(changed);
  expect((await samples()).map(({ status }) => status)).toEqual(['VALIDATED', 'VALIDATED']);
});

test("one's own outlines and plans follow each other, and a colleague's is never replaced unasked", async () => {
  await redraw(SQUARE.slice(1));
  await redraw(SQUARE);
  await plan([INSIDE]);
  await plan([]);
  await sync();
  expect(items()).toEqual([]);

  phone.network = NETWORK.down;
  await redraw(SQUARE.slice(1));
  await redraw(SQUARE.toReversed());
  await manager.post(calls.redrawArea.path, { id: area._id, polygons: SQUARE.slice(0, 3) });
  await sync();
  expect(statuses()).toEqual(['edit_conflict', 'held']);
  expect((await stored()).polygon).toEqual(SQUARE.slice(0, 3));
  await fixFirst((item) => overTheirChange(item, area));
  expect([items(), (await stored()).polygon]).toEqual([[], SQUARE.toReversed()]);
});

test("a plan that a colleague's outline has cut is sent with its points that are inside", async () => {
  const inside = { lat: 21.0505, lng: -101.5985 };
  await plan([{ lat: 21.0519, lng: -101.5999 }, inside]);
  await manager.post(calls.redrawArea.path, { id: area._id, polygons: SQUARE.slice(0, 3) });
  await sync();
  expect(statuses()).toEqual(['invalid_input']);
  const now = await seen();
  await fixFirst((item) => overTheirChange(item, now));
  expect((await stored()).targetLocations).toEqual([inside]);
});

test('a deleted area is restored from the phone with its hole and its plan', async () => {
  const hole = [
    [-101.5999, 21.0501],
    [-101.5995, 21.0501],
    [-101.5995, 21.0504],
  ];
  const coordinates = [[SQUARE.map(({ lat, lng }) => [lng, lat]), hole]];
  await tab.call(calls.redrawArea, {
    id: area._id,
    geometry: { type: 'MultiPolygon', coordinates },
  });
  await plan([INSIDE]);
  await sync();
  const { geometry, areaSize } = await stored();
  phone.network = NETWORK.down;
  await tab.call(...commands.sample(area, await nextKit()));
  await sampler.post('soilAreas/delete', { id: area._id });
  await sync();
  await fixFirst((item) => withAreaRestored(item, item.area));
  expect(await stored()).toMatchObject({ geometry, areaSize, targetLocations: [INSIDE] });
  expect(geometry.coordinates[0]).toHaveLength(2);
});

test('the phone lists areas with their numbers in order', async () => {
  const names = ['Row 1', 'Row 2', 'Row 10', 'Row 100'];
  for (const name of names.toReversed())
    await tab.call(...commands.area({ _id: newId(), client }, name));
  const all = await tab.call(calls.searchAreas, { organizationId: client, name: 'row ' });
  expect(all.soilAreas.map(({ name }) => name).filter((name) => names.includes(name))).toEqual(
    names,
  );
});

test.each([
  ['refuses a read', () => expect(seen()).rejects.toMatchObject({ reason: 'not_found' })],
  ['is asked', () => tab.packs.dropWithdrawn()],
])('a seller who is taken off a client loses its copy when the server %s', async (_name, hear) => {
  const seller = await demo.as('seller');
  const assign = (sellerIds) => manager.post('user/assign-client', { clientId: client, sellerIds });
  await assign([seller.user.userId]);
  switchOn(seller);
  const other = (await tab.call(calls.listClients, {})).clients.find(({ _id }) => _id !== client);
  for (const id of [client, other._id]) await tab.packs.prepare(id);
  await tab.drafts.write('entry', { text: 'Their own' });
  await assign([]);
  await hear();

  phone.network = NETWORK.down;
  expect((await tab.packs.list()).map(({ clientId }) => clientId)).toEqual([other._id]);
  expect((await tab.call(calls.listClients, {})).clients.map(({ _id }) => _id)).not.toContain(
    client,
  );
  for (const [call, input] of [
    [calls.getArea, { id: area._id }],
    [calls.listAreasForMap, { organizationId: client }],
    [calls.listSamples, { client }],
    [calls.listClientLog, { client }],
    [calls.listKitCodes, { client }],
  ])
    await expect(tab.call(call, input), call.path).rejects.toMatchObject({ reason: 'offline' });
  expect(await tab.drafts.read('entry')).toEqual({ text: 'Their own' });
});

test("working for another distributor keeps this one's prepared clients", async () => {
  await sync();
  await tab.packs.prepare(client);
  const home = sampler.user.distributionOrganizationId;
  const { distributors } = await sampler.post('user/get-distributors');
  const away = distributors.find(({ _id }) => _id !== home)._id;
  await sampler.post('user/change-distributor', { distributorId: away });
  await tab.packs.dropWithdrawn();
  await sampler.post('user/change-distributor', { distributorId: home });
  expect(await tab.packs.list()).toHaveLength(1);
});
