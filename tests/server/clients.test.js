import { expect, test } from 'vitest';
import { apiClient, signIn } from '../support/api';
import { COMPANY, protocolPayload } from '../support/commerce';
import { plantedArea, SQUARE } from '../support/field-work';
import { useMailbox } from '../support/mailbox';
import { useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
const idsOf = (records) => records.map(({ _id }) => _id);
const newProspect = async (api, changes) =>
  (await api.post('prospect/create-prospect', { ...COMPANY, ...changes })).prospect;

test('a prospect is found by its seller and managers, without accents, and by nobody else', async () => {
  const seller = await demo.as('seller');
  const prospect = await newProspect(seller, {
    distributor_id: seller.user.distributionOrganizationId,
  });
  expect((await seller.get(`prospect/${prospect._id}`)).prospect.billingInformation).toEqual({
    companyName: 'Viñedos Ñandú',
    taxId: 'VNA010101ABC',
  });
  const foundBy = async (account, search = 'VINEDOS nan') =>
    idsOf(
      (await (await demo.as(account)).post('user/get-prospects', { page: 0, search })).prospectus,
    );
  expect(await foundBy('seller')).toEqual([prospect._id]);
  expect(await foundBy('manager')).toEqual([prospect._id]);
  expect(await foundBy('manager', '%')).toEqual([]);
  expect(await foundBy('advisor')).toEqual([]);
  expect(await foundBy('coordinator')).toEqual([]);
  expect(
    await (await demo.as('advisor')).refusal('prospect/delete-prospect', { _id: prospect._id }),
  ).toBe('404 not_found');
  expect(await (await demo.as('coordinator')).refusal('prospect/create-prospect', COMPANY)).toBe(
    '403 forbidden',
  );
});

test('required fields, and another distributor, are refused', async () => {
  const seller = await demo.as('seller');
  const { body } = await seller.request('POST', 'prospect/create-prospect', {
    email: 'x',
    billingInformation: {},
    address: {},
  });
  expect(body.fields.map(({ path }) => path)).toEqual([
    'name',
    'email',
    'phone',
    'billingInformation.companyName',
    'address.city',
    'address.state',
  ]);
  const distributor_id = (await demo.as('neighbour')).user.distributionOrganizationId;
  expect(await seller.refusal('prospect/create-prospect', { ...COMPANY, distributor_id })).toBe(
    '404 not_found',
  );
});

test('making a client keeps its areas and invites its owner, once', async () => {
  const seller = await demo.as('seller');
  const { _id: prospectId } = await newProspect(seller, { email: 'grower@demo.example' });
  const area = await plantedArea(seller, prospectId);
  const request = { prospectId, distributorId: seller.user.distributionOrganizationId };
  expect(await seller.post('prospect/make-client', request)).toMatchObject({
    success: true,
    invited: true,
  });
  expect(await seller.refusal('prospect/make-client', request)).toBe('409 wrong_status');
  expect(await seller.refusal('prospect/delete-prospect', { _id: prospectId })).toBe(
    '409 wrong_status',
  );

  const { token } = await mailbox.next('grower@demo.example');
  await apiClient(demo.url, token).post('set-password', { password: 'long enough' });
  const grower = await signIn(demo.url, 'grower', 'long enough');
  expect(grower.user).toMatchObject({
    role: 'ORG_USER_ADMIN',
    commercialOrganizationId: prospectId,
  });
  expect((await grower.get(`soilAreas/${area._id}`)).soilArea.name).toBe(area.name);
});

test('a client made directly does not take over an existing account', async () => {
  const { client, invited } = await (
    await demo.as('seller')
  ).post('prospect/create-farm', { ...COMPANY, email: 'neighbour@demo.example' });
  expect([client.isProspect, invited]).toEqual([false, false]);
  expect(await (await demo.as('neighbour')).refusal('user/get-client', { _id: client._id })).toBe(
    '404 not_found',
  );
});

test('the second of two editors is refused, and only some roles set the zone', async () => {
  const [seller, general] = [await demo.as('seller'), await demo.as('general')];
  const { zones } = await general.get('zone/');
  expect(zones.map(({ name }) => name)).toEqual(['Centre', 'North', 'South']);
  const prospect = await newProspect(seller, { zone: zones[0]._id });
  expect(prospect.zone).toBeNull();

  const zoned = (
    await general.post('prospect/update-prospect', { ...prospect, zone: zones[1]._id })
  ).prospect;
  expect(
    await seller.refusal('prospect/update-prospect', { ...prospect, phone: '477 555 0001' }),
  ).toBe('409 edit_conflict');
  await seller.post('prospect/make-client', { prospectId: prospect._id });
  const { client } = await seller.post('prospect/update-client', {
    ...zoned,
    phone: '477 555 0002',
    zone: null,
  });
  expect(client).toMatchObject({ phone: '477 555 0002', zone: zones[1]._id });
});

test('deleting a prospect takes its areas, but is refused whole when it has a protocol', async () => {
  const seller = await demo.as('seller');
  const [plain, promised] = [await newProspect(seller), await newProspect(seller)];
  const [area, kept] = [
    await plantedArea(seller, plain._id),
    await plantedArea(seller, promised._id),
  ];
  await seller.post('profit/add', protocolPayload(kept));

  await seller.post('prospect/delete-prospect', { _id: plain._id });
  expect(await (await demo.as('admin')).refusal(`soilAreas/${area._id}`)).toBe('404 not_found');
  expect(await seller.refusal('prospect/delete-prospect', { _id: promised._id })).toBe(
    '409 in_use',
  );
  expect((await seller.get(`soilAreas/${kept._id}`)).soilArea.client).toBe(promised._id);
});

test('favourites are per user and come first', async () => {
  const [advisor, clientId] = [await demo.as('advisor'), await demo.farmId()];
  const first = async () => (await advisor.post('user/get-contacts')).contacts[0];
  expect(await first()).toMatchObject({ companyName: 'Berries del Rincón', isOnList: false });
  for (let taps = 0; taps < 2; taps++)
    await advisor.post('user/add-or-remove-fav-clients', { clientId, addToList: true });
  expect(await first()).toMatchObject({ _id: clientId, isOnList: true });
  expect(await advisor.get('user/count-data-by')).toEqual({
    clients: 6,
    prospects: 1,
    favourites: 1,
  });
  await advisor.post('user/add-or-remove-fav-clients', { clientId, addToList: false });
  expect((await first()).isOnList).toBe(false);
});

test('a search finds clients from its first letter on, whatever the accents', async () => {
  const manager = await demo.as('manager');
  const found = async (search) =>
    (await manager.post('user/get-clients', { search })).clients.map((one) => one.companyName);
  for (const search of ['Í', 'ÍC', 'ÍCO'])
    expect(await found(search), search).toContain('Agrícola La Alameda');
  for (const search of ['%', '_', 'qx']) expect(await found(search), search).toEqual([]);
});

test('a manager finds a seller and moves a client to them', async () => {
  const [manager, seller] = [await demo.as('manager'), await demo.as('seller')];
  const [advisor] = (await manager.post('user/get-sellers', { search: 'ADVIS' })).sellers;
  const [{ _id: clientId }] = (
    await manager.post('user/get-clients', { search: 'alameda', sellerId: seller.user.userId })
  ).clients;
  expect(await seller.refusal('user/assign-client', { clientId, sellerIds: [] })).toBe(
    '403 forbidden',
  );
  expect(
    await manager.refusal('user/assign-client', {
      clientId,
      sellerIds: [(await demo.as('neighbour')).user.userId],
    }),
  ).toBe('404 not_found');
  await manager.post('user/assign-client', { clientId, sellerIds: [advisor._id] });
  expect(await seller.refusal('user/get-client', { clientId })).toBe('404 not_found');
  expect(
    (await (await demo.as('advisor')).post('user/get-client', { clientId })).client.sellerIds,
  ).toEqual([advisor._id]);
});

test('clients come 24 a page, each once', async () => {
  const sampler = await demo.as('sampler');
  for (let made = 0; made < 25; made++)
    await newProspect(sampler, { billingInformation: { companyName: 'Same name' } });
  const page = async (number) =>
    idsOf(
      (await sampler.post('user/get-prospects', { page: number, search: 'same name' })).prospectus,
    );
  const [first, second] = [await page(0), await page(1)];
  expect([first.length, new Set([...first, ...second]).size]).toEqual([24, 25]);
});

test('a postal code gives its neighbourhoods, or says that it knows none', async () => {
  const seller = await demo.as('seller');
  expect((await seller.get('zip-code-data/37680')).data[0]).toEqual({
    name: 'Colonia Demo Norte',
    province: 'León',
    state: 'Guanajuato',
  });
  expect(await seller.get('zip-code-data/00000')).toEqual({ success: false, data: [] });
});

test('the longest names, in a script that takes the most bytes, are stored', async () => {
  const long = (seed) =>
    String.fromCodePoint(
      ...Array.from(
        { length: 200 },
        (_, index) => 0xac00 + (((index + seed) ** 2 * 7919) % 11_000),
      ),
    );
  const names = {
    name: long(1),
    lastName: long(300),
    billingInformation: { companyName: long(600) },
    address: { city: long(900), state: 'X' },
  };
  expect((await newProspect(await demo.as('seller'), names)).companyName).toBe(long(600));
});

test("a client's totals follow its areas, even when several are drawn at once", async () => {
  const manager = await demo.as('general');
  const client = await demo.farmId();
  async function expectTotals(areaCount) {
    const { soilAreas } = await manager.post('soilAreas/get-areas-by-client', {
      organizationId: client,
    });
    const totals = (await manager.post('user/get-client', { clientId: client })).client;
    expect([totals.areaCount, soilAreas.length]).toEqual([areaCount, areaCount]);
    expect(totals.hectares).toBeCloseTo(
      soilAreas.reduce((sum, { areaSize }) => sum + areaSize, 0),
      5,
    );
  }
  const before = (await manager.post('user/get-client', { clientId: client })).client.areaCount;
  const ids = Array.from({ length: 8 }, () => crypto.randomUUID());
  await Promise.all(
    ids.map((_id) =>
      manager.post('soilAreas/create-area', { _id, client, name: _id, polygon: SQUARE }),
    ),
  );
  await expectTotals(before + 8);

  await manager.post('soilAreas/redraw', { id: ids[0], polygons: SQUARE.slice(0, 3) });
  await expectTotals(before + 8);
  await manager.post('soilAreas/archive', { id: ids[1] });
  await manager.post('soilAreas/delete', { id: ids[2] });
  await expectTotals(before + 6);
  await manager.post('soilAreas/archive', { id: ids[1], archived: false });
  await expectTotals(before + 7);
});

test('clients and prospects are listed with 2 before 10', async () => {
  const seller = await demo.as('seller');
  const inOrder = ['Zed', 'Zed 1', 'zéd 2', 'Zed 10'];
  for (const [kind, path, key] of [
    ['client', 'user/get-clients', 'clients'],
    ['prospect', 'user/get-prospects', 'prospectus'],
  ]) {
    const names = inOrder.map((name) => `${kind} ${name}`);
    const clients = names.toReversed().map((companyName) => ({ companyName, name: 'Ana' }));
    await seller.post('prospect/import', { kind, clients });
    const listed = (await seller.post(path, { search: `${kind} zed` }))[key];
    expect(listed.map(({ companyName }) => companyName)).toEqual(names);
  }
});
