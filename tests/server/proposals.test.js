import { beforeAll, expect, test } from 'vitest';
import { protocolPayload } from '../support/commerce';
import { plantedArea, publishedSample } from '../support/field-work';
import { fetchPdfPages } from '../support/pdf';
import { useServer } from '../support/server';

const demo = useServer();
let seller, owner, area, liquid, solid;

async function unpricedProtocol(changes, on = area) {
  const { profitVersion, profit } = await seller.post('profit/add', protocolPayload(on, changes));
  return { profitVersionId: profitVersion._id, profitId: profit._id };
}
async function newProtocol(changes, on) {
  const ids = await unpricedProtocol(changes, on);
  await seller.post('profit/save-doses', { ...ids, price: 100, doses: [] });
  return ids;
}
const detailOf = ({ profitVersionId }, api = owner, headers) =>
  api.post('profit/profit-versions-detail-by-id', { profitId: profitVersionId }, headers);

beforeAll(async () => {
  [seller, owner] = [await demo.as('seller'), await demo.as('owner')];
  area = await plantedArea(seller, await demo.farmId(), 'Proposal field');
  const { products } = await seller.get('product/get-by-distributor');
  [liquid, solid] = ['LIQUID', 'SOLID'].map((form) =>
    products.find(({ composition }) => composition === form),
  );
});

test.each([
  [{ name: '' }, 'name required'],
  [{ duration: 0 }, 'duration too_small'],
  [{ duration: 13 }, 'duration too_large'],
  [{ farmUnits: [] }, 'farmUnits too_few'],
  [{ crops: [] }, 'crops required'],
  [{ crops: ['tomato', 'tomato'] }, 'crops repeated'],
  [{ targets: [], target: ' ' }, 'targets required'],
  [{ targets: ['PPS', 'PPS'] }, 'targets repeated'],
  [{ targets: ['CPN'] }, 'targets not_allowed'],
])('%j is refused as "%s"', async (changes, fault) => {
  const { body } = await seller.request('POST', 'profit/add', protocolPayload(area, changes));
  expect(body.fields.map(({ path, reason }) => `${path} ${reason}`)).toEqual([fault]);
});

test('farm units are offered by their current crop, and must be the client’s', async () => {
  const search = (crop) =>
    seller.post('soilAreas/farm-units-project-search', {
      client: area.client,
      crop: [crop],
      search: 'proposal',
    });
  expect((await search('strawberry')).farmUnitList).toEqual([
    { _id: area._id, name: 'Proposal field', ha: 4.62, crop: 'strawberry', archived: false },
  ]);
  expect((await search('tomato')).farmUnitList).toEqual([]);
  const [other] = (await seller.post('user/get-clients', { search: 'alameda' })).clients;
  expect(await seller.refusal('profit/add', protocolPayload(area, { client: other._id }))).toBe(
    '404 not_found',
  );
  expect((await seller.get(`profit/${other._id}/0`)).profits).toEqual([]);
});

test('doses and price give exact totals and reach the PDF', async () => {
  const ids = await newProtocol({ name: '<Raíces> sanas' });
  const doses = [
    { month: 1, week: 1, productId: liquid._id, dose: '0,1' },
    { month: 1, week: 2, productId: liquid._id, dose: 0.2 },
    { month: 2, week: 4, productId: solid._id, dose: 3 },
  ];
  const pricing = { profitId: ids.profitId, price: 1000.15, doses };
  expect(await owner.refusal('profit/save-doses', pricing)).toBe('403 forbidden');
  expect(await seller.refusal('profit/save-doses', { ...pricing, price: 1.005 })).toBe(
    '400 invalid_input',
  );
  expect(
    await seller.refusal('profit/save-doses', { ...pricing, doses: [{ ...doses[0], month: 3 }] }),
  ).toBe('400 invalid_input');
  const { profit } = await seller.post('profit/save-doses', pricing);
  expect(profit).toMatchObject({
    surface: 4.62,
    totalPrice: 4620.69,
    currency: 'MXN',
    totalDose: [
      { unit: 'L', perHectare: 0.3, total: 1.386 },
      { unit: 'Kg', total: 13.86 },
    ],
  });
  expect(profit.products[1][3]).toMatchObject([
    { dose: 3, strain: { name: solid.name, bioactiveBank: solid.bioactiveBank } },
  ]);

  const shorter = protocolPayload(area, {
    name: '<Raíces> sanas',
    duration: 1,
    profitVersionId: ids.profitVersionId,
  });
  expect(await seller.refusal('profit/update', { ...shorter, _id: ids.profitId })).toBe(
    '400 invalid_input',
  );
  const second = (await seller.post('profit/add-version', shorter)).profit;
  expect(second).toMatchObject({
    version: 2,
    price: null,
    totalDose: [{ unit: 'L', perHectare: 0.3 }],
  });
  expect(
    (await owner.post('profit/profit-by-id', { profitId: ids.profitId })).profit.cycleLength,
  ).toBe(2);
  expect(
    (await owner.post('profit/profit-versions-by-id', { profitId: ids.profitVersionId })).profits,
  ).toHaveLength(2);

  const { profits } = await detailOf(ids, owner, { 'accept-language': 'pt' });
  const text = (await fetchPdfPages(profits[0].urlPdf)).join(' ').replaceAll('\u00a0', ' ');
  for (const part of ['<Raíces> sanas', 'Versão 1', '4.620,69 MXN', 'Morango', solid.name])
    expect(text).toContain(part);
  const found = await owner.post('profit/get-profit-filtered', {
    clientId: area.client,
    page: 0,
    status: 'NEW',
    name: 'raices',
  });
  expect(found.profits.map(({ _id }) => _id)).toEqual([ids.profitVersionId]);
});

test('an edit or an acceptance of a version that has since changed is refused', async () => {
  const ids = await unpricedProtocol();
  const edit = protocolPayload(area, { _id: ids.profitId, revision: 1, notes: 'First' });
  expect((await seller.post('profit/update', edit)).profit.notes).toBe('First');
  expect(await owner.refusal('profit/update', { ...edit, notes: 'Second' })).toBe(
    '409 edit_conflict',
  );
  expect(await owner.refusal('profit/accept', { ...ids, revision: 1 })).toBe('409 edit_conflict');
  expect((await detailOf(ids)).profitVersion.status).toBe('NEW');
});

test('`versionId` may name the protocol or the version', async () => {
  const { profitId, profitVersionId } = await newProtocol();
  const save = async (path, ids) => (await seller.post(path, protocolPayload(area, ids))).profit;
  const second = await save('profit/add-version', { versionId: profitVersionId });
  expect(second.version).toBe(2);
  for (const [_id, versionId] of [
    [profitId, profitVersionId],
    [profitVersionId, profitId],
  ]) {
    expect((await save('profit/update', { _id, versionId }))._id).toBe(profitId);
  }
  const both = protocolPayload(area, { _id: profitId, versionId: second._id });
  expect(await seller.refusal('profit/update', both)).toBe('400 invalid_input');
});

test.each([
  [[], ['present', 'accept', 'add-version']],
  [['present'], ['ask-changes', 'accept']],
  [
    ['present', 'ask-changes'],
    ['present', 'accept', 'add-version'],
  ],
  [['accept'], ['finish']],
  [['accept', 'finish'], []],
])('after %j only %j is allowed', async (history, allowed) => {
  for (const action of ['present', 'ask-changes', 'accept', 'finish', 'add-version']) {
    const body = { ...protocolPayload(area), ...(await newProtocol()), reason: 'Cheaper' };
    for (const step of history) await seller.post(`profit/${step}`, body);
    expect((await seller.request('POST', `profit/${action}`, body)).status, action).toBe(
      allowed.includes(action) ? 200 : 409,
    );
  }
});

test('two acceptances at once leave one version accepted, whose rounds fall due and link to results', async () => {
  const field = await plantedArea(seller, area.client, 'Monitored field');
  const ids = await newProtocol({}, field);
  const second = (await seller.post('profit/add-version', protocolPayload(field, ids))).profit;
  const dueCount = async () =>
    (await seller.post('user/get-client', { clientId: area.client })).client.dueSamples;
  const before = await dueCount();
  expect(await (await demo.as('worker')).refusal('profit/accept', ids)).toBe('403 forbidden');
  expect(await (await demo.as('neighbour')).refusal('profit/accept', ids)).toBe('404 not_found');
  expect(
    await owner.refusal('profit/accept', { ...ids, profitId: (await newProtocol()).profitId }),
  ).toBe('404 not_found');

  const replies = await Promise.all([
    owner.request('POST', 'profit/accept', ids),
    seller.request('POST', 'profit/accept', { ...ids, profitId: second._id }),
  ]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { profits, profit } = await detailOf(ids);
  expect(profits.filter(({ isAccepted }) => isAccepted)).toHaveLength(1);
  expect(profit.samples.map(({ tracingStatus }) => tracingStatus)).toEqual([
    'INITIAL',
    'MONITORING',
    'MONITORING',
  ]);
  expect(await dueCount()).toBe(before + 1);

  const sample = await publishedSample(demo, { area: field });
  expect(sample._id).toBe(profit.samples[0]._id);
  const finished = (await seller.post('profit/finish', ids)).profit;
  expect(finished.samples.map(({ status }) => status)).toEqual([
    'MEASURED',
    'CANCELLED',
    'CANCELLED',
  ]);
  expect(finished.analysis).toMatchObject([
    { folioAnalysis: sample.folioAnalysis, name: 'Monitored field' },
  ]);
});

test('staff need the permission, and a product in use can only be archived', async () => {
  const general = await demo.as('general');
  expect(await (await demo.as('sampler')).refusal(`profit/${area.client}/0`)).toBe('403 forbidden');
  expect(await seller.refusal('product/add', { name: 'Mine', composition: 'SOLID' })).toBe(
    '403 forbidden',
  );
  const { product } = await general.post('product/add', {
    name: 'Humic extract',
    composition: 'SOLID',
  });
  expect(
    (await general.post('product/update', { ...product, composition: 'LIQUID' })).product
      .composition,
  ).toBe('LIQUID');
  expect(await general.refusal('product/update', { ...liquid, composition: 'SOLID' })).toBe(
    '409 in_use',
  );
  expect(
    (await general.post('product/update', { ...liquid, archived: true })).product.archived,
  ).toBe(true);
});
