import { beforeAll, expect, test } from 'vitest';
import { addDays, dayIn } from '../../src/domain/dates';
import { kitsAvailable, progressOf } from '../../src/domain/planner';
import { protocolPayload } from '../support/commerce';
import { finishedSample, plantedArea, publishedSample } from '../support/field-work';
import { newcomer } from '../support/people';
import { useServer } from '../support/server';
import { dividedArea, openVisit, SUBSOIL, TOPSOIL } from '../support/visits';

const demo = useServer();
const today = dayIn(new Date(), 'UTC');
const day = addDays(today, 2);
let sampler, coordinator, manager, client, otherClient, userId;

beforeAll(async () => {
  [sampler, coordinator, manager] = await Promise.all(
    ['sampler', 'coordinator', 'manager'].map((account) => demo.as(account)),
  );
  client = await demo.farmId();
  userId = sampler.user.userId;
  const { clients } = await coordinator.post('planner/get');
  otherClient = clients.find(({ _id }) => _id !== client)._id;
});

async function listed({ _id }, question) {
  const { planned, due } = await coordinator.post('planner/get', question);
  return [...planned, ...due].find((area) => area._id === _id);
}
const read = (area) => listed(area, { areaIds: [area._id], week: day });
const plan = (areas, changes) => ({
  areaIds: areas.map(({ _id }) => _id),
  userId,
  day,
  ...changes,
});

test('lists what the attention table has as due, and nothing of another distributor', async () => {
  const { planned, due, clients, samplers } = await manager.post('planner/get');
  const having = (...reasons) =>
    [...planned, ...due].filter((area) => area.reasons.some((one) => reasons.includes(one)));
  const { counts } = await manager.post('results/attention-counts');
  expect(having('protocol', 'trial')).toHaveLength(counts.due);
  expect(having('rejected')).toHaveLength(counts.rejected);
  expect(counts.due + counts.rejected).toBeGreaterThan(0);

  const neighbour = await demo.as('neighbour');
  const foreign = await plantedArea(neighbour, neighbour.user.commercialOrganizationId);
  expect(clients.map(({ _id }) => _id)).not.toContain(foreign.client);
  expect(samplers.map(({ _id }) => _id)).not.toContain(neighbour.user.userId);
  expect(await listed(foreign, { reason: 'any' })).toBeUndefined();
  expect(await read(foreign)).toBeUndefined();
  const admin = await demo.as('admin');
  const own = await plantedArea(sampler, client);
  for (const api of [coordinator, admin])
    expect(await api.refusal('planner/plan', plan([own, foreign]))).toBe('404 not_found');
  expect(await read(own)).toMatchObject({ assignedTo: null, plannedFor: null });
});

test('a request, a round and an old result each make an area due until it is sampled', async () => {
  const [seller, owner] = [await demo.as('seller'), await demo.as('owner')];
  const area = await plantedArea(sampler, client);
  const { _id: sampleId } = await publishedSample(demo, { area });
  expect(await listed(area)).toBeUndefined();
  await owner.post('advice/ask', { sampleId, kind: 'sample' });
  expect((await listed(area, { reason: 'asked' })).reasons).toEqual(['asked']);
  expect(await listed(area, { reason: 'old' })).toBeUndefined();
  expect(await listed(area, { client: otherClient })).toBeUndefined();
  await finishedSample(demo, { area });
  expect(await listed(area)).toBeUndefined();

  const stale = await plantedArea(sampler, client);
  await publishedSample(demo, { area: stale, dateTaken: `${addDays(today, -900)}T12:00:00Z` });
  expect((await listed(stale)).reasons).toEqual(['old']);
  await finishedSample(demo, { area: stale });
  expect(await listed(stale)).toBeUndefined();

  const treated = await plantedArea(seller, client);
  const { profitVersion, profit } = await seller.post('profit/add', protocolPayload(treated));
  await seller.post('profit/save-doses', { profitId: profit._id, price: 100, doses: [] });
  await owner.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });
  const { samples } = await owner.post('samples/get-samples-by-status', {
    areaId: treated._id,
    status: 'NOT_STARTED',
  });
  const [dueDate] = samples.map((sample) => sample.dueDate).sort();
  expect(await listed(treated, { week: dueDate })).toMatchObject({
    reasons: ['protocol'],
    dueDate,
  });
});

test('one call plans areas of two clients and tells the sampler once', async () => {
  const theirs = await newcomer(demo, await demo.as('general'), sampler.user.role);
  const areas = [await plantedArea(sampler, client), await plantedArea(sampler, otherClient)];
  const order = plan(areas, { userId: theirs.user.userId });
  const news = async () => (await theirs.post('notifications/list')).notifications;
  for (let count = 0; count < 2; count++) await coordinator.post('planner/plan', order);
  const { soilAreas, clients, plans } = await theirs.post('soilAreas/get-assigned');
  expect(await news()).toMatchObject([
    { kind: 'assigned', count: 2, clientName: clients.map((one) => one.companyName).join(', ') },
  ]);
  expect(soilAreas).toHaveLength(2);
  expect(plans).toMatchObject([{ day }, { day }]);

  await coordinator.post('planner/plan', { ...order, day: addDays(day, 1) });
  expect(await news()).toHaveLength(2);
  await coordinator.post('planner/plan', { areaIds: order.areaIds });
  expect((await theirs.post('soilAreas/get-assigned')).plans).toEqual([]);
  for (const bad of [{ day: addDays(today, -2) }, { day: addDays(today, 400) }, { day: undefined }])
    expect(await coordinator.refusal('planner/plan', { ...order, ...bad })).toBe(
      '400 invalid_input',
    );
});

test("a colleague's plan, or a sample taken meanwhile, refuses the whole call", async () => {
  const areas = [await plantedArea(sampler, client), await plantedArea(sampler, otherClient)];
  const base = await Promise.all(areas.map(read));
  await manager.post('planner/plan', plan([areas[1]], { day: addDays(day, 1) }));
  expect(await coordinator.refusal('planner/plan', plan(areas, { base }))).toBe(
    '409 edit_conflict',
  );
  expect(await read(areas[0])).toEqual(base[0]);

  const again = await Promise.all(areas.map(read));
  await finishedSample(demo, { area: areas[1] });
  expect(await coordinator.refusal('planner/plan', plan(areas, { base: again }))).toBe(
    '409 edit_conflict',
  );
  await coordinator.post('planner/plan', plan([areas[0]], { base: [again[0]] }));
});

test('a plan is late, inaccessible or done, and a day that is done is not carried over', async () => {
  const area = await plantedArea(sampler, client);
  const progress = async (on = today) => progressOf(await read(area), day, on);
  const assign = () => manager.post('soilAreas/assign', { client, areaIds: [area._id], userId });
  await coordinator.post('planner/plan', plan([area]));
  await assign();
  expect((await listed(area, { week: addDays(day, 40) })).plannedFor).toBe(day);
  expect([await progress(day), await progress(addDays(day, 1))]).toEqual(['planned', 'late']);
  await sampler.post('soilAreas/set-access', { id: area._id, accessible: false, reason: 'Mud' });
  expect(await progress()).toBe('inaccessible');
  await finishedSample(demo, { area });
  await sampler.post('soilAreas/set-access', { id: area._id, accessible: false, reason: 'Mud' });
  expect(await progress()).toBe('done');
  expect(await listed(area, { week: addDays(day, 40) })).toBeUndefined();
  await assign();
  expect(await listed(area)).toMatchObject({ assignedTo: userId, plannedFor: null });
});

test('a plan stands again when its sample is cancelled, whatever samples came before', async () => {
  const area = await plantedArea(sampler, client);
  const cancel = ({ _id }) => sampler.post('samples/cancel', { sampleId: _id, reason: 'Spilt' });
  const progress = async () => progressOf(await read(area), day, today);
  await finishedSample(demo, { area });
  await coordinator.post('planner/plan', plan([area]));
  const [first, second] = [
    await finishedSample(demo, { area }),
    await finishedSample(demo, { area }),
  ];
  await cancel(second);
  expect(await progress()).toBe('done');
  await cancel(first);
  expect(await progress()).toBe('planned');
});

test("a divided area takes its parts times its last visit's depths", async () => {
  const area = await dividedArea(sampler, client);
  expect(await read(area)).toMatchObject({ isDivided: true, bags: 9, kits: 9 });
  const visit = await openVisit(sampler, area, { depths: [TOPSOIL, SUBSOIL] });
  await visit.take(1);
  await sampler.post('visits/skip-part', { ...visit.ids, part: 2, reason: 'Pond' });
  expect(await read(area)).toMatchObject({ bags: 18, kits: 15 });
  await sampler.post('visits/end', { ...visit.ids, isOver: true });
  expect(await read(area)).toMatchObject({ bags: 18, kits: 18 });
});

test("a client's own kits serve only that client", () => {
  const areas = [
    { clientId: 'a', kits: 3 },
    { clientId: 'b', kits: 10 },
  ];
  const held = [
    { clientId: 'a', count: 50 },
    { clientId: 'c', count: 50 },
  ];
  expect(kitsAvailable(areas, { shared: 4, held })).toBe(7);
});
