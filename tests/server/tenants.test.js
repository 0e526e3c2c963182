import { eq, getTableName, sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import * as schema from '../../src/server/platform/db/schema';
import { scopeTo } from '../../src/server/platform/db/scope';
import { callerOfUser } from '../../src/server/platform/callers/users';
import {
  CYCLE,
  finishPayload,
  INSIDE,
  plantedArea,
  publishedSample,
  receivedSample,
  SQUARE,
  unusedKit,
  uploadPhoto,
} from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
let sample, neighbour, theirArea;

async function viewOf(account) {
  const { database } = demo.services;
  return scopeTo(database, await callerOfUser(database, (await demo.as(account)).user.userId));
}

beforeAll(async () => {
  sample = await publishedSample(demo);
  neighbour = await demo.as('neighbour');
  theirArea = await plantedArea(neighbour, neighbour.user.commercialOrganizationId);
});

test("another tenant's ids are not found, although they work for their owner", async () => {
  const [owner, client, areaId] = [
    await demo.as('owner'),
    await demo.farmId(),
    sample.soilArea._id,
  ];
  const calls = [
    [`soilAreas/${areaId}`],
    [`crops/get-last-crop/${areaId}`],
    [`samples/${sample._id}`],
    [`strain/get-results-v2/${sample.folioAnalysis}`],
    ['user/get-client', { clientId: client }],
    ['soilAreas/get-areas-by-client-pwa-paged', { organizationId: client, page: 0 }],
    ['soilAreas/create-area', { client, name: 'Mine now', polygon: SQUARE }],
    ['crops/update-crop-cycle', { ...CYCLE, area: areaId }],
    ['containers/codes', { client }],
    ['samples/start', { areaId }],
    ['samples/get-samples-by-status', { client, status: 'ALL', page: 0 }],
    ['samples/get-analysis', { area: areaId }],
    ['samples/get-analysis-by-client', { client, page: 1 }],
  ];
  for (const [path, body] of calls) {
    expect(await neighbour.refusal(path, body), path).toBe('404 not_found');
    await (body ? owner.post(path, body) : owner.get(path));
  }
});

test("another tenant's id is not found when it is nested in one's own request", async () => {
  const sampler = await demo.as('sampler');
  const [cycle] = (await sampler.get(`soilAreas/${sample.soilArea._id}`)).soilArea.cropCycles;
  const edit = { ...CYCLE, area: theirArea._id, cropCycleId: cycle._id };
  expect(await neighbour.refusal('crops/update-crop-cycle', edit)).toBe('404 not_found');

  const kit = await unusedKit(neighbour);
  const [{ _id: packageEDAFO }] = (await sampler.get('package/get-by-distributor')).packages;
  const subsamples = [{ ...INSIDE, subSamplePhoto: await uploadPhoto(sampler) }];
  for (const foreign of [
    { subsamples },
    { packageEDAFO },
    { sampleId: sample._id },
    { client: await demo.farmId() },
  ]) {
    expect(
      await neighbour.refusal(
        'soilAreas/finish-sampling-v2',
        finishPayload(theirArea, kit, foreign),
      ),
    ).toBe('404 not_found');
  }
  expect(await unusedKit(neighbour)).toBe(kit);
});

test("another distributor's kit reads as invalid, used or not", async () => {
  for (const kit of [sample.container.code, await unusedKit(await demo.as('sampler'))]) {
    expect(
      await neighbour.post('soilAreas/finish-sampling-v2', finishPayload(theirArea, kit)),
    ).toMatchObject({ code: 2 });
  }
});

test('a seller sees assigned clients only, and a manager the whole distributor', async () => {
  const namesFor = async (account) =>
    (await (await demo.as(account)).post('user/get-clients', { page: 0 })).clients.map(
      (client) => client.companyName,
    );
  expect(await namesFor('seller')).toContain('Rancho Los Mezquites');
  expect(await namesFor('seller')).not.toContain('Berries del Rincón');
  expect(await namesFor('manager')).toContain('Berries del Rincón');
  expect(await namesFor('manager')).not.toContain('Rancho La Noria Vieja');
});

test("no table shows two tenants the same row, except those that are everybody's", async () => {
  const [ours, theirs] = [await viewOf('general'), await viewOf('neighbour')];
  const overlapping = [];
  for (const table of Object.values(schema)) {
    const seen = new Set((await ours.select().from(table)).map((row) => JSON.stringify(row)));
    const rows = await theirs.select().from(table);
    if (rows.some((row) => seen.has(JSON.stringify(row)))) overlapping.push(getTableName(table));
  }
  expect(overlapping.filter((name) => !['laboratories', 'postal_places'].includes(name))).toEqual(
    [],
  );
});

test('updates, deletes and raw conditions are narrowed too', async () => {
  const [theirs, { areas }] = [await viewOf('neighbour'), schema];
  const ourArea = eq(areas.id, sample.soilArea._id);
  expect(await theirs.update(areas).set({ name: 'Taken' }).where(ourArea).returning()).toEqual([]);
  expect(await theirs.delete(areas).where(ourArea).returning()).toEqual([]);
  const rows = await theirs
    .select()
    .from(areas)
    .where(sql`false or true`);
  expect(new Set(rows.map((row) => row.organizationId))).toEqual(new Set([theirArea.client]));
});

test('a draft result is visible in its laboratory alone', async () => {
  const { _id: sampleId } = await receivedSample(demo);
  await (await demo.as('technician')).post('lab/save-measure', { sampleId, pCTests: { ph: 5.43 } });
  const seenBy = async (account) =>
    (await viewOf(account)).select().from(schema.readings).where(eq(schema.readings.value, 5.43));
  expect(await seenBy('lab')).toHaveLength(1);
  expect(await seenBy('owner')).toEqual([]);
  expect(await seenBy('general')).toEqual([]);
});
