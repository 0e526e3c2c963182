import { expect, test } from 'vitest';
import { COMPANY } from '../support/commerce';
import { createWorld, PRODUCT } from '../support/examples/world';
import { CYCLE } from '../support/field-work';
import { newcomer, PASSWORD, person } from '../support/people';
import { useServer } from '../support/server';

const demo = useServer();

async function faultsOf(api, path, input, method = 'POST') {
  const { body } = await api.request(method, path, input);
  return body.fields?.map((fault) => `${fault.path} ${fault.reason}`).join();
}

test('dates and amounts that cannot be meant are refused', async () => {
  const world = await createWorld(demo);
  const { staff } = world;
  const cycle = (changes) =>
    faultsOf(staff, 'crops/update-crop-cycle', { ...CYCLE, area: areaId, ...changes });
  const areaId = await world.id('area');
  expect(await cycle({ tonnageYield: '1,500' })).toBe('tonnageYield ambiguous_number');
  expect(await cycle({ startDate: '2025-01-01' })).toBe('startDate before_previous');

  const entry = { ...(await world.the('entry')), date: '2062-03-04' };
  expect(await faultsOf(staff, 'logbook/update-loogbook', entry)).toBe('date in_future');
  const another = { ...entry, _id: undefined };
  expect(await faultsOf(staff, 'logbook/create-loogbook-client', another)).toBe('date in_future');
  const path = `project/add-application?projectId=${(await world.the('project')).projectId}`;
  const applied = { ...PRODUCT, applicationDate: '2062-03-04' };
  expect(await faultsOf(staff, path, applied, 'PUT')).toBe('applicationDate too_far_ahead');
});

test('a phone and a postal code are checked wherever they are entered', async () => {
  const admin = await demo.as('admin');
  const contact = { phone: 'abc', address: { ...COMPANY.address, zipCode: '?' } };
  const both = 'phone not_a_phone,address.zipCode not_a_postal_code';
  for (const path of ['prospect/create-prospect', 'user/update-user', 'admin/add-laboratory'])
    expect(await faultsOf(admin, path, { ...COMPANY, ...contact }), path).toBe(both);
  expect(await faultsOf(admin, 'admin/invite-user', person('ADMIN', contact))).toBe(
    'phone not_a_phone',
  );
  expect(await faultsOf(admin, 'seller/new-shipment', { postalCode: '?' })).toContain(
    'postalCode not_a_postal_code',
  );
});

test('a password is changed without a phone or a last name, which stay unless cleared', async () => {
  const api = await newcomer(demo, await demo.as('general'), 'SELLER');
  const { name, email } = api.user;
  const change = { name, email, password: 'another long secret', currentPassword: PASSWORD };
  expect((await api.post('user/update-user', change)).user.lastName).toBe('Person');
  const cleared = await api.post('user/update-user', { name, email, lastName: '', phone: '' });
  expect(cleared.user).toMatchObject({ lastName: '', phone: '' });
});

test('a hand-over counts only the kits that moved', async () => {
  const [general, holder] = [await demo.as('general'), await demo.farmId()];
  const { codes } = await general.post('kits/generate', { count: 2 });
  const moved = async (input) => (await general.post('kits/hand-over', input)).count;
  expect(await moved({ codes })).toBe(0);
  expect(await moved({ codes: codes.slice(1), holder })).toBe(1);
  expect(await moved({ codes, holder })).toBe(1);
});
