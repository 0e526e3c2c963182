import { isNotNull } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { ROLES } from '../../src/domain/roles';
import { apiClient, signIn } from '../support/api';
import { makeKey } from '../support/embeds';
import { SQUARE } from '../support/field-work';
import { invite, newcomer, PASSWORD, person, tokenIn } from '../support/people';
import { useServer } from '../support/server';
import { countOf } from '../../src/server/platform/db/rows';
import { mailQueue, passwordLinks } from '../../src/server/platform/db/schema';
import { company } from '../support/examples/world';

const demo = useServer();
const idOf = async (account) => (await demo.as(account)).user.userId;
const emailsSeenBy = async (account, filters) =>
  (await (await demo.as(account)).post('admin/users', filters)).users.map(({ email }) => email);
const logIn = (email) => demo.anonymous.refusal('login', { email, password: PASSWORD });

test('each manager sees their own people, and finds them by name, role or status', async () => {
  const names = async (account) =>
    (await emailsSeenBy(account)).map((email) => email.split('@')[0]);
  expect(await names('owner')).toEqual(['owner', 'worker']);
  expect(await names('lab')).toEqual(['lab', 'technician']);
  expect(await names('general')).toEqual(
    'advisor coordinator general manager owner sampler seller worker'.split(' '),
  );
  const { email } = await invite(await demo.as('lab'), 'LAB_TECH', {
    name: 'ÁLVARO',
    lastName: 'Muñoz',
  });
  expect(await emailsSeenBy('admin', { search: 'alvaro mun' })).toEqual([email]);
  expect(await emailsSeenBy('admin', { role: 'LAB_TECH', status: 'invited' })).toEqual([email]);
  expect(await emailsSeenBy('admin', { search: '%' })).toEqual([]);
});

test.each([
  ['general', /MANAGER|SELLER|ADVISOR|SAMPLER|ORG_/, /LAB_/],
  ['owner', /ORG_/],
  ['lab', /LAB_/],
])('%s gives no role above their own', async (account, given, withheld = /^$/) => {
  const manager = await demo.as(account);
  for (const role of ROLES) {
    const companyId = role.startsWith('ORG_') ? await demo.farmId() : undefined;
    const { status } = await manager.request(
      'POST',
      'admin/invite-user',
      person(role, { companyId }),
    );
    expect(status, role).toBe(given.test(role) && !withheld.test(role) ? 200 : 403);
  }
  const user = await invite(manager, account === 'lab' ? 'LAB_TECH' : 'ORG_USER', {
    companyId: account === 'lab' ? undefined : await demo.farmId(),
  });
  expect(await manager.refusal('admin/update-user', { ...user, role: 'ADMIN' })).toBe(
    '403 forbidden',
  );
});

test('an invitation’s link is copied, works once, and is replaced by the next', async () => {
  const owner = await demo.as('owner');
  const { user, mailed } = await owner.post('admin/invite-user', person('ORG_USER'));
  expect([mailed, user.status]).toEqual([false, 'invited']);
  expect(await logIn(user.email)).toBe('401 wrong_credentials');
  expect(
    await owner.refusal('admin/invite-user', { ...person('ORG_USER'), email: user.email }),
  ).toBe('409 already_exists');

  const link = async () =>
    apiClient(
      demo.url,
      tokenIn((await owner.post('admin/password-link', { userId: user._id })).url),
    );
  const [replaced, current] = [await link(), await link()];
  expect(await replaced.refusal('set-password', { password: PASSWORD })).toBe('403 link_expired');
  await current.post('set-password', { password: PASSWORD });
  expect(await current.refusal('set-password', { password: PASSWORD })).toBe('403 link_expired');
  const joined = await signIn(demo.url, user.email, PASSWORD);
  expect(joined.user.commercialOrganizationId).toBe(await demo.farmId());
});

test('a link that was kept does not open an account that has since been promoted', async () => {
  const [general, admin] = [await demo.as('general'), await demo.as('admin')];
  const invited = person('SELLER');
  const { _id } = (await general.post('admin/invite-user', invited)).user;
  const kept = apiClient(
    demo.url,
    tokenIn((await general.post('admin/password-link', { userId: _id })).url),
  );
  await general.post('admin/update-user', { ...invited, _id, phone: '477 555 0199' });
  expect((await kept.post('token-confirmation')).success).toBe(true);
  await admin.post('admin/update-user', { ...invited, _id, role: 'ADMIN' });
  expect((await kept.post('token-confirmation')).success).toBe(false);
});

test("the audit trail does not name another tenant's record whose id was borrowed", async () => {
  const [owner, neighbour] = [await demo.as('owner'), await demo.as('neighbour')];
  const { samples } = await owner.post('samples/get-samples-by-status', {
    client: await demo.farmId(),
    status: 'VALUATED',
  });
  const [{ _id, container }] = samples;
  const client = neighbour.user.commercialOrganizationId;
  await neighbour.post('soilAreas/create-area', { _id, client, name: 'Borrowed', polygon: SQUARE });
  const { events } = await neighbour.post('admin/audit', { search: 'borrowed' });
  expect(events.map(({ subjectName }) => subjectName)).toEqual(['Borrowed']);
  expect((await neighbour.post('admin/audit', { search: container.code })).events).toEqual([]);
});

test('a changed role or permission applies at once, and ending access ends it', async () => {
  const general = await demo.as('general');
  const seller = await newcomer(demo, general, 'SELLER');
  const { userId, email, name } = seller.user;
  const change = (changes) =>
    general.post('admin/update-user', { _id: userId, name, email, ...changes });
  const protocols = ['profit/add', {}];
  expect(await seller.refusal(...protocols)).toBe('400 invalid_input');
  await change({ role: 'SELLER', permissions: [] });
  expect(await seller.refusal(...protocols)).toBe('403 forbidden');
  await change({ role: 'MANAGER' });
  expect(await seller.refusal('user/assign-client', {})).toBe('400 invalid_input');
  expect(
    await general.refusal('admin/update-user', { ...person('MANAGER'), _id: userId }),
    'the email of an account in use',
  ).toBe('400 invalid_input');

  expect((await general.post('admin/end-sign-ins', { userId })).user.signIns).toBe(0);
  expect(await seller.refusal('user/me')).toBe('401 signed_out');
  const again = await signIn(demo.url, email, PASSWORD);
  const { url } = await general.post('admin/password-link', { userId });
  await general.post('admin/set-user-active', { userId, active: false });
  expect(await again.refusal('user/me')).toBe('401 signed_out');
  expect(await logIn(email)).toBe('401 wrong_credentials');
  expect((await apiClient(demo.url, tokenIn(url)).post('token-confirmation')).success).toBe(false);
  await general.post('admin/set-user-active', { userId, active: true });
  expect(await again.refusal('user/me')).toBe('401 signed_out');
  await signIn(demo.url, email, PASSWORD);
});

test('a farm cannot loosen the permissions that its distributor set', async () => {
  const [companyId, permissions] = [await demo.farmId(), ['sampling_hide_guide']];
  const owner = await newcomer(demo, await demo.as('general'), 'ORG_USER_ADMIN', {
    companyId,
    permissions,
  });
  const wanted = { permissions: ['sampling_no_advisor'] };
  const second = await invite(owner, 'ORG_USER_ADMIN', wanted);
  expect(second.permissions).toEqual(permissions);
  const saved = await owner.post('admin/update-user', { ...second, ...wanted });
  expect(saved.user.permissions).toEqual(permissions);
});

test('nobody manages themselves, and two administrators cannot remove each other at once', async () => {
  const admin = await demo.as('admin');
  const off = (api, { user }) =>
    api.request('POST', 'admin/set-user-active', { userId: user.userId, active: false });
  expect((await off(admin, admin)).status).toBe(403);
  const [one, other] = [await newcomer(demo, admin, 'ADMIN'), await newcomer(demo, admin, 'ADMIN')];
  const replies = await Promise.all([off(one, other), off(other, one)]);
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('a manager who moves to another company leaves their API keys behind', async () => {
  const admin = await demo.as('admin');
  const mover = await newcomer(demo, await demo.as('general'), 'GEN_MANAGER');
  const key = await makeKey(mover);
  const embed = await key.trade({ clientId: await demo.farmId() });
  const companyId = (await demo.as('neighbour')).user.distributionOrganizationId;
  await admin.post('admin/update-user', { ...mover.user, _id: mover.user.userId, companyId });
  expect(await embed.refusal('user/me')).toBe('401 token_revoked');
  expect(await mover.refusal('user/get-client', { clientId: await demo.farmId() })).toBe(
    '404 not_found',
  );
});

describe('a sampler who works for two distributors', () => {
  test('cannot be taken over by the manager of one, who learns nothing of the other', async () => {
    const [general, sampler, userId] = [
      await demo.as('general'),
      await demo.as('sampler'),
      await idOf('sampler'),
    ];
    const [lerma] = (await sampler.post('user/get-distributors')).distributors;
    await sampler.post('user/change-distributor', { distributorId: lerma._id });
    const reply = await general.post('admin/users', { search: 'sampler@' });
    expect(reply.users).toMatchObject([{ shared: true, manageable: false }]);
    expect(JSON.stringify(reply)).not.toContain('Lerma');
    expect(await general.refusal('admin/password-link', { userId })).toBe('403 forbidden');
    const joining = person('SAMPLER_EDAFO', { memberships: [lerma._id] });
    expect(await general.refusal('admin/invite-user', joining)).toBe('404 not_found');
  });

  test('can be let go by one, and keeps the other', async () => {
    const [general, sampler] = [await demo.as('general'), await demo.as('sampler')];
    const distributorId = general.user.distributionOrganizationId;
    await sampler.post('user/change-distributor', { distributorId });
    await general.post('admin/end-membership', { userId: await idOf('sampler') });
    expect((await sampler.get('user/me')).user.companyDistributorName).toContain('Lerma');
    expect(await sampler.refusal('user/change-distributor', { distributorId })).toBe(
      '404 not_found',
    );
    expect(await emailsSeenBy('general', { search: 'sampler@' })).toEqual([]);
  });
});

test('with no mail server, a link is never recorded as mailed', async () => {
  const { database } = demo.services;
  const general = await demo.as('general');
  const { client } = await general.post('prospect/create-farm', company());
  expect(client.invitation.link.mail).toBe('off');
  await expect.poll(() => countOf(database, mailQueue)).toBe(0);
  expect(await countOf(database, passwordLinks, isNotNull(passwordLinks.mail))).toBe(0);
});
