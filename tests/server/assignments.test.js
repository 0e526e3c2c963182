import { beforeAll, expect, test } from 'vitest';
import { protocolPayload } from '../support/commerce';
import { CYCLE, finishedSample, INSIDE, plantedArea } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
let sampler, coordinator, client;

beforeAll(async () => {
  [sampler, coordinator, client] = [
    await demo.as('sampler'),
    await demo.as('coordinator'),
    await demo.farmId(),
  ];
});
const stored = async ({ _id }) => (await sampler.get(`soilAreas/${_id}`)).soilArea;

test('a coordinator assigns areas of its own clients to its own samplers, all or none', async () => {
  const area = await plantedArea(sampler, client);
  await finishedSample(demo, { area });
  const neighbour = await demo.as('neighbour');
  const foreign = await plantedArea(neighbour, neighbour.user.commercialOrganizationId);
  const { userId } = sampler.user;
  const order = { client, areaIds: [area._id], userId };
  expect(await sampler.refusal('soilAreas/assign', order)).toBe('403 forbidden');
  for (const changes of [
    { areaIds: [area._id, foreign._id] },
    { userId: neighbour.user.userId },
    { client: foreign.client },
  ])
    expect(await coordinator.refusal('soilAreas/assign', { ...order, ...changes })).toBe(
      '404 not_found',
    );
  expect(await stored(area)).toMatchObject({ assignedTo: null, status: 'COMPLETED' });

  await coordinator.post('soilAreas/assign', order);
  const assigned = async (api) =>
    (await api.post('soilAreas/get-assigned')).soilAreas.filter(({ _id }) => _id === area._id);
  expect([await assigned(sampler), await assigned(coordinator)]).toMatchObject([
    [{ status: 'NOT_STARTED' }],
    [],
  ]);
  await coordinator.post('soilAreas/assign', { ...order, userId: null });
  expect(await stored(area)).toMatchObject({ assignedTo: null, status: 'NOT_ASSIGNED' });
});

test('an area is in LAYOUT while its plan is a draft, and inaccessible only with a reason', async () => {
  const area = await plantedArea(sampler, client);
  const status = async (path, body) =>
    (await sampler.post(`soilAreas/${path}`, { id: area._id, ...body })).soilArea.status;
  expect(await status('set-targets', { targetLocations: [INSIDE], draft: true })).toBe('LAYOUT');
  expect(await status('set-targets', { targetLocations: [INSIDE] })).toBe('NOT_STARTED');
  await finishedSample(demo, { area });
  expect(await sampler.refusal('soilAreas/set-access', { id: area._id, accessible: false })).toBe(
    '400 invalid_input',
  );
  expect(await status('set-access', { accessible: false, reason: 'Locked gate' })).toBe(
    'INACCESSIBLE',
  );
  expect(await status('set-access', { accessible: true })).toBe('COMPLETED');
  expect(await stored(area)).toMatchObject({ statusReason: '', targetLocations: [INSIDE] });
});

test("archiving cancels an area's planned rounds, and restoring plans them again", async () => {
  const [seller, owner] = [await demo.as('seller'), await demo.as('owner')];
  const area = await plantedArea(seller, client);
  const { profitVersion, profit } = await seller.post('profit/add', protocolPayload(area));
  await seller.post('profit/save-doses', { profitId: profit._id, price: 100, doses: [] });
  await owner.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });
  const planned = async () =>
    (await owner.post('samples/get-samples-by-status', { areaId: area._id, status: 'NOT_STARTED' }))
      .samples;
  const [dropped, ...rounds] = await planned();
  await owner.post('samples/cancel', { sampleId: dropped._id, reason: 'Not needed' });

  await owner.post('soilAreas/archive', { id: area._id });
  expect(await planned()).toEqual([]);
  for (let count = 0; count < 2; count++)
    await owner.post('soilAreas/archive', { id: area._id, archived: false });
  expect(rounds).toHaveLength(2);
  expect((await planned()).map(({ dueDate }) => dueDate)).toEqual(
    rounds.map(({ dueDate }) => dueDate),
  );
});

test('a sample from a phone whose clock is ahead is taken, and dated no later than its arrival', async () => {
  const [ahead, earlier] = ['2150-01-01T00:00:00.000Z', '2020-05-05T10:00:00.000Z'];
  const subsamples = [ahead, earlier].map((date) => ({ ...INSIDE, date }));
  const sample = await finishedSample(demo, { dateTaken: ahead, endDate: ahead, subsamples });
  const { updatedAt: now } = sample;
  expect(sample).toMatchObject({
    startDate: now,
    dateTaken: now,
    endDate: now,
    subSamples: [{ date: now }, { date: earlier }],
  });
});

test('a crop cycle keeps both of two edits, and its dates change together', async () => {
  const area = await plantedArea(sampler, client);
  const edit = (changes) => ({
    ...CYCLE,
    base: CYCLE,
    area: area._id,
    cropCycleId: area.cropCycles[0]._id,
    ...changes,
  });
  await coordinator.post(
    'crops/update-crop-cycle',
    edit({ endDate: '2026-04-01', tonnageYield: 0, detectedIssues: { acidity: false } }),
  );
  await sampler.post('crops/update-crop-cycle', edit({ detectedIssues: { salinity: true } }));
  expect((await stored(area)).cropCycles).toMatchObject([
    { harvestDate: '2026-04-01', crop: { tonnageYield: 0, detectedIssues: { salinity: true } } },
  ]);
  expect(await sampler.refusal('crops/update-crop-cycle', edit({ startDate: '2026-05-01' }))).toBe(
    '409 edit_conflict',
  );
  const { soilArea } = await sampler.post(
    'crops/update-crop-cycle',
    edit({ startDate: '2026-05-01', prefer: 'mine' }),
  );
  expect(soilArea.cropCycles).toMatchObject([
    { plantDate: '2026-05-01', harvestDate: '2099-10-15' },
  ]);
});
