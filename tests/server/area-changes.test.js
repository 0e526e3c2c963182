import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { localDay } from '../../src/domain/dates';
import { sortKey } from '../../src/domain/text';
import { areas, earlierOutlines } from '../../src/server/platform/db/schema';
import {
  finishedSample,
  finishPayload,
  INSIDE,
  plantedArea,
  SQUARE,
  unusedKit,
} from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
let sampler, manager, client;
beforeAll(async () => {
  [sampler, manager] = [await demo.as('sampler'), await demo.as('manager')];
  client = await demo.farmId();
});

const change = async (path, { _id }, body, api = sampler) =>
  (await api.post(`soilAreas/${path}`, { id: _id, ...body })).soilArea;
const stored = async ({ _id }) => (await sampler.get(`soilAreas/${_id}`)).soilArea;
const earlier = async ({ _id }) =>
  (await sampler.get(`soilAreas/earlier-outlines/${_id}`)).outlines;
const samplesOf = async ({ _id }) =>
  (await sampler.get(`samples/get-samples-by-area/${_id}`)).samples;

/** On the equator a thousandth of a degree is 111.195 m each way. */
const box = (from, to) =>
  [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
    [from, from],
  ].map((at) => at.map((steps) => steps / 1000));
const CELL_HA = 1.23643;
const HOLED = { type: 'MultiPolygon', coordinates: [[box(0, 4), box(1, 2)], [box(5, 7)]] };

test('an outline keeps its parts and holes, and an earlier one is restored', async () => {
  const made = await sampler.post('soilAreas/create-area', {
    client,
    name: 'Holed',
    geometry: HOLED,
  });
  const area = made.soilArea;
  expect(area.areaSize).toBeCloseTo((16 - 1 + 4) * CELL_HA, 3);
  expect((await change('redraw', area, { geometry: area.geometry })).geometry).toEqual(
    area.geometry,
  );
  expect(await earlier(area)).toEqual([]);

  expect((await change('redraw', area, { polygons: SQUARE }, manager)).geometry).toBeNull();
  const [old] = await earlier(area);
  expect(old).toMatchObject({
    areaSize: area.areaSize,
    replacedBy: expect.stringContaining(manager.user.name),
  });
  expect(await change('redraw', area, { geometry: old.geometry })).toMatchObject({
    geometry: area.geometry,
    areaSize: area.areaSize,
  });
  expect((await earlier(area)).map(({ polygon }) => polygon)).toEqual([SQUARE, old.polygon]);

  const crossed = { type: 'MultiPolygon', coordinates: [[box(0, 4)], [box(3, 5)]] };
  expect(await sampler.refusal('soilAreas/redraw', { id: area._id, geometry: crossed })).toBe(
    '400 invalid_outline',
  );
  expect(await sampler.refusal('soilAreas/redraw', { id: area._id })).toBe('400 invalid_input');
});

test('importing a redrawn area again says so, and recovers an outline that was never kept', async () => {
  const geometry = { ...HOLED, coordinates: [[box(10, 14), box(11, 12)]] };
  const file = { client, areas: [{ name: 'From a file', geometry }] };
  await sampler.post('soilAreas/import', file);
  const { database } = demo.services;
  const [{ id: _id, hectares }] = await database
    .select()
    .from(areas)
    .where(eq(areas.name, 'From a file'));
  await change('redraw', { _id }, { polygons: SQUARE });
  await database.delete(earlierOutlines).where(eq(earlierOutlines.areaId, _id));
  for (let count = 0; count < 2; count++) {
    expect(await sampler.post('soilAreas/import', file)).toMatchObject({
      added: 0,
      skipped: [{ reason: 'redrawn' }],
    });
    expect(await earlier({ _id })).toMatchObject([{ areaSize: hectares, replacedAt: null }]);
  }
});

test.each([
  ['rename', { name: 'Theirs' }, { name: 'Mine' }],
  ['redraw', { polygons: SQUARE.slice(1) }, { polygons: SQUARE.slice(0, 3) }],
  ['set-targets', { targetLocations: [INSIDE] }, { targetLocations: [] }],
])("%s does not silently replace a colleague's", async (path, theirs, mine) => {
  const base = await plantedArea(sampler, client);
  const now = await change(path, base, { ...theirs, base }, manager);
  expect(await sampler.refusal(`soilAreas/${path}`, { id: base._id, ...mine, base })).toBe(
    '409 edit_conflict',
  );
  expect(await stored(base)).toEqual(now);
  expect(await change(path, base, { ...mine, base: now })).not.toEqual(now);
});

test('a redraw drops no planned point that its author has not seen', async () => {
  const base = await plantedArea(sampler, client);
  const corner = { lat: 21.0519, lng: -101.5999 };
  const now = await change('set-targets', base, { targetLocations: [corner] }, manager);
  const redraw = { id: base._id, polygons: SQUARE.slice(0, 3) };
  expect(await sampler.refusal('soilAreas/redraw', { ...redraw, base })).toBe('409 edit_conflict');
  expect((await change('redraw', base, { ...redraw, base: now })).targetLocations).toEqual([]);
});

test('an area goes back to what it was after a draft plan, a closed gate or a discarded sample', async () => {
  const area = await plantedArea(sampler, client);
  await finishedSample(demo, { area });
  const plan = (draft) => change('set-targets', area, { targetLocations: [INSIDE], draft });
  const access = (accessible) => change('set-access', area, { accessible, reason: 'Mud' });
  const assign = () =>
    manager.post('soilAreas/assign', { client, areaIds: [area._id], userId: sampler.user.userId });
  async function expectEachToEndIn(status) {
    await plan(true);
    expect((await plan(false)).status).toBe(status);
    await access(false);
    expect((await access(true)).status).toBe(status);
    await sampler.post('samples/start', { areaId: area._id });
    await sampler.post('samples/discard', { areaId: area._id, reason: 'Rain' });
    expect((await stored(area)).status).toBe(status);
  }
  await expectEachToEndIn('COMPLETED');
  await plan(true);
  await assign();
  await expectEachToEndIn('NOT_STARTED');
});

test('a discarded draft does not keep its area from being deleted, but a cancelled bag does', async () => {
  const [empty, sampled] = [await plantedArea(sampler, client), await plantedArea(sampler, client)];
  await sampler.post('samples/start', { areaId: empty._id });
  expect((await sampler.post('soilAreas/delete', { id: empty._id })).code).toBe(1);
  await sampler.post('samples/discard', { areaId: empty._id, reason: 'Rain' });
  expect((await sampler.post('soilAreas/delete', { id: empty._id })).code).toBe(0);

  const { _id: sampleId } = await finishedSample(demo, { area: sampled });
  await sampler.post('samples/cancel', { sampleId, reason: 'Spilt' });
  expect((await sampler.post('soilAreas/delete', { id: sampled._id })).code).toBe(1);
});

test("a colleague's sample is continued and finished as one", async () => {
  const area = await plantedArea(sampler, client);
  const sampleId = (await sampler.post('samples/start', { areaId: area._id })).sample._id;
  await manager.post('samples/start', { areaId: area._id, sampleId });
  const finish = finishPayload(area, await unusedKit(manager, client), { sampleId });
  await manager.post('soilAreas/finish-sampling-v2', finish);
  expect(await samplesOf(area)).toMatchObject([
    { _id: sampleId, status: 'VALIDATED', samplerId: manager.user.userId },
  ]);
});

test("a sample's date is corrected, and a package for plant tissue gives it its plant", async () => {
  const base = await finishedSample(demo);
  const update = { sampleId: base._id, dateTaken: '2026-03-02T18:00:00.000Z', base };
  const path = 'samples/update-sample-info';
  const future = { ...update, dateTaken: localDay(new Date(Date.now() + 3 * 86_400_000)) };
  expect(await sampler.refusal(path, future)).toBe('400 invalid_input');
  expect((await sampler.post(path, update)).sample.dateTaken).toBe(update.dateTaken);
  expect(await manager.refusal(path, update)).toBe('409 edit_conflict');

  const { packages } = await sampler.get(`package/get-by-distributor?client=${client}`);
  const pckageId = packages.find(({ isPlantTissue }) => isPlantTissue)._id;
  const { sample } = await sampler.post('samples/set-package', { sampleId: base._id, pckageId });
  expect(sample).toMatchObject({ sampleType: 'MAS_VEGETABLE', vegetableType: 'Root' });
});

test('areas are listed with their numbers in order', async () => {
  const names = [
    'Lote 1',
    'lote 2',
    'Lote 2b',
    'Lóte 09',
    'Lote 10',
    'Lote 10 3',
    'Lote 10 20',
    'Lote 100',
    'Lote 1234567890123',
  ];
  for (const name of names.toReversed())
    await sampler.post('soilAreas/create-area', { client, name, polygon: SQUARE });
  for (const path of ['', '-pwa-paged', '-pwa-filtered']) {
    const { soilAreas } = await sampler.post(`soilAreas/get-areas-by-client${path}`, {
      organizationId: client,
      name: 'lote',
    });
    expect(soilAreas.map(({ name }) => name).filter((name) => names.includes(name))).toEqual(names);
  }
  const rows = await demo.services.database.select().from(areas);
  expect(rows.map((row) => row.sortKey)).toEqual(rows.map(({ name }) => sortKey(name)));
});
