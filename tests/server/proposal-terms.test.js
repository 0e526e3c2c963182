import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { proposals, samples } from '../../src/server/platform/db/schema';
import { protocolPayload } from '../support/commerce';
import { designOf } from '../support/examples/world';
import { CYCLE, plantedArea, SQUARE } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
let seller, owner, general, area;

const price = (ids, amount = 1499.99) =>
  seller.post('profit/save-doses', { ...ids, price: amount, doses: [] });
const versionOf = async (ids) => (await owner.post('profit/profit-by-id', ids)).profit;
const edit = (api, ids, changes, on = area) =>
  api.post('profit/update', protocolPayload(on, { _id: ids.profitId, ...changes }));

async function protocolBy(api, changes, on = area) {
  const { profitVersion, profit } = await api.post('profit/add', protocolPayload(on, changes));
  return { profitVersionId: profitVersion._id, profitId: profit._id };
}

/** The kinds of news about a record that each account has, oldest first. */
async function newsOf(recordId, accounts) {
  const news = {};
  for (const account of accounts.split(' ')) {
    const { notifications } = await (await demo.as(account)).post('notifications/list');
    const own = notifications.filter((one) => one.recordId === recordId);
    news[account] = own.map(({ kind }) => kind).reverse();
  }
  return news;
}

beforeAll(async () => {
  [seller, owner, general] = await Promise.all(['seller', 'owner', 'general'].map(demo.as));
  area = await plantedArea(seller, await demo.farmId(), 'Terms field');
});

test('changed terms are priced and presented again, with a trace, and each side is told', async () => {
  const ids = await protocolBy(seller, { duration: 1 });
  await price(ids);
  await seller.post('profit/present', ids);
  await owner.post('profit/ask-changes', { ...ids, reason: 'Longer' });
  await edit(owner, ids, { duration: 12 });
  expect(await versionOf(ids)).toMatchObject({
    price: null,
    totalPrice: null,
    termsChange: { by: 'Demo Owner', terms: ['duration'], price: 1499.99, currency: 'MXN' },
  });
  expect(await owner.refusal('profit/accept', ids)).toBe('409 not_priced');
  expect(await seller.refusal('profit/present', ids)).toBe('409 not_priced');
  await price(ids, 9000);
  expect(await owner.refusal('profit/accept', ids)).toBe('409 not_presented');
  await seller.post('profit/present', ids);
  expect((await owner.post('profit/accept', ids)).profit).toMatchObject({ totalPrice: 41_580 });

  const { events } = await general.post('admin/audit', { subject: 'protocol' });
  const trail = events.filter(({ subjectId, to }) => subjectId === ids.profitVersionId && !to);
  expect(trail.map(({ action, reason }) => `${action} ${reason}`).reverse()).toEqual([
    'created ',
    'priced 1499.99 MXN/Ha',
    'terms duration',
    'priced 9000.00 MXN/Ha',
  ]);
  expect(await newsOf(ids.profitVersionId, 'owner seller worker general neighbour')).toEqual({
    owner: ['presented', 'presented'],
    seller: ['sentBack', 'needsPrice', 'accepted'],
    worker: [],
    general: [],
    neighbour: [],
  });
});

test('a version that never had a price can be accepted, and is then priced once', async () => {
  const ids = await protocolBy(owner);
  await owner.post('profit/accept', ids);
  await price(ids, 100);
  expect(await versionOf(ids)).toMatchObject({ price: 100, totalPrice: 462 });
  expect(await seller.refusal('profit/save-doses', { ...ids, price: 200, doses: [] })).toBe(
    '409 wrong_status',
  );
});

test('staff may reword a priced version, and the farm may only save it as it is', async () => {
  const ids = await protocolBy(seller);
  await price(ids);
  expect((await edit(seller, ids, { notes: 'By phone' })).profit.price).toBe(1499.99);
  expect((await edit(owner, ids, { notes: 'By phone' })).profit.price).toBe(1499.99);
  expect((await edit(owner, ids, { notes: 'Second year free' })).profit.price).toBeNull();
});

test('a new version starts from the one named, and keeps its price only for the same terms', async () => {
  const ids = await protocolBy(seller);
  const add = async (changes) =>
    (await owner.post('profit/add-version', protocolPayload(area, { ...ids, ...changes }))).profit;
  await price(ids);
  const second = await add({ duration: 12 });
  expect(second.price).toBeNull();
  await price({ profitId: second._id }, 9000);
  expect(await add({ basedOn: ids.profitId })).toMatchObject({ version: 3, price: 1499.99 });
});

test('an archived area is never charged', async () => {
  const field = await plantedArea(seller, area.client, 'Given up');
  const ids = await protocolBy(seller, {}, field);
  await price(ids);
  await owner.post('soilAreas/archive', { id: field._id });
  for (const path of ['profit/accept', 'profit/present'])
    expect(await seller.refusal(path, ids)).toBe('409 unit_archived');
  expect(await seller.refusal('profit/add', protocolPayload(field))).toBe('409 unit_archived');
  await owner.post('soilAreas/archive', { id: field._id, archived: false });
  expect((await owner.post('profit/accept', ids)).profit.samples).toHaveLength(3);
});

test('an area redrawn to another size is priced again, unless the version was accepted', async () => {
  const field = await plantedArea(seller, area.client, 'Redrawn');
  const west = SQUARE[0].lng;
  const widen = (times) =>
    seller.post('soilAreas/redraw', {
      id: field._id,
      polygons: SQUARE.map(({ lat, lng }) => ({ lat, lng: west + (lng - west) * times })),
    });
  const ids = await protocolBy(seller, {}, field);
  await price(ids);
  await widen(1.015);
  await seller.post('profit/present', ids);
  for (const times of [0.97, 10]) {
    await widen(times);
    expect(await owner.refusal('profit/accept', ids)).toBe('409 unit_resized');
  }
  await seller.post('profit/ask-changes', { ...ids, reason: 'The field has grown' });
  expect(await seller.refusal('profit/present', ids)).toBe('409 unit_resized');
  const { profit } = await edit(seller, ids, {}, field);
  expect(profit).toMatchObject({ price: null, hasResizedUnit: false });
  expect(profit.surface).toBeCloseTo(46.2, 0);

  await price(ids);
  await seller.post('profit/present', ids);
  await owner.post('profit/accept', ids);
  await widen(1);
  expect(await versionOf(ids)).toMatchObject({ surface: profit.surface, hasResizedUnit: false });
});

test('a stored acceptance with no price or no rounds can be completed, once', async () => {
  const field = await plantedArea(seller, area.client, 'Left out');
  const ids = await protocolBy(seller, {}, field);
  await price(ids);
  const planned = (await owner.post('profit/accept', ids)).profit.samples.map(({ date }) => date);
  await owner.post('soilAreas/archive', { id: field._id });
  const { database } = demo.services;
  await database.delete(samples).where(eq(samples.proposalId, ids.profitId));
  await database.update(proposals).set({ priceCents: null }).where(eq(proposals.id, ids.profitId));

  for (let times = 0; times < 2; times++)
    await owner.post('soilAreas/archive', { id: field._id, archived: false });
  expect((await price(ids)).profit.samples.map(({ date }) => date)).toEqual(planned);
  expect(await seller.refusal('profit/save-doses', { ...ids, doses: [] })).toBe('409 wrong_status');
});

test('nematode control goes by what an area grows, when it is saved and when it is accepted', async () => {
  const nematodes = { crops: ['corn'], targets: ['CPN'] };
  expect(await seller.refusal('profit/add', protocolPayload(area, nematodes))).toBe(
    '409 target_not_offered',
  );
  const field = await plantedArea(seller, area.client, 'Replanted');
  const plant = (cropCycle) =>
    seller.post('crops/update-crop-cycle', { ...CYCLE, area: field._id, cropCycle });
  await plant('corn');
  const ids = await protocolBy(seller, nematodes, field);
  await price(ids);
  await plant('avocado');
  expect(await owner.refusal('profit/accept', ids)).toBe('409 target_not_offered');
});

test('a protocol is deleted until it is accepted, with its news, and its code is not given again', async () => {
  const codeOf = async (ids) => (await owner.post('profit/profit-by-id', ids)).profitVersion.code;
  const [offered, asked] = [await protocolBy(seller), await protocolBy(owner)];
  const code = await codeOf(asked);
  expect(await newsOf(asked.profitVersionId, 'seller')).toEqual({ seller: ['needsPrice'] });
  expect(await owner.refusal('profit/delete', offered)).toBe('403 forbidden');
  await owner.post('profit/delete', asked);
  await seller.post('profit/delete', offered);
  expect(await owner.refusal('profit/profit-by-id', asked)).toBe('404 not_found');
  expect(await newsOf(asked.profitVersionId, 'seller')).toEqual({ seller: [] });

  const next = await protocolBy(seller);
  expect((await codeOf(next)) > code).toBe(true);
  await price(next);
  await owner.post('profit/accept', next);
  expect(await general.refusal('profit/delete', next)).toBe('409 wrong_status');
});

test('a project tells those whom it awaits, and can be deleted until it is signed off', async () => {
  const [advisor, manager] = [await demo.as('advisor'), await demo.as('manager')];
  const create = async () => (await general.post('project/add', designOf(area))).project._id;
  const move = (api, projectId, status) =>
    api.put(`project/change-status?projectId=${projectId}`, { status });
  const [projectId, mistaken] = [await create(), await create()];
  await general.put(`project/update-details?projectId=${projectId}`, {
    assignedTo: advisor.user.userId,
  });
  for (const status of ['PROCESSING', 'IN_REVIEW']) await move(advisor, projectId, status);
  await move(manager, projectId, 'IN_PROGRESS');
  expect(await advisor.refusal('project/delete', { projectId })).toBe('403 forbidden');
  await move(advisor, projectId, 'COMPLETED');
  await move(owner, projectId, 'ACCEPTED');
  expect(await newsOf(projectId, 'advisor manager owner seller')).toEqual({
    advisor: ['projectAssigned', 'projectApproved', 'projectSignedOff'],
    manager: ['projectInReview'],
    owner: ['projectCompleted'],
    seller: [],
  });

  expect(await manager.refusal('project/delete', { projectId })).toBe('409 wrong_status');
  await advisor.post('project/delete', { projectId: mistaken });
  expect(await advisor.refusal(`project/get-by-id?projectId=${mistaken}`)).toBe('404 not_found');
});
