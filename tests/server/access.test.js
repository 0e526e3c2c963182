import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import * as schema from '../../src/server/platform/db/schema';
import { apiClient, signIn } from '../support/api';
import { useMailbox } from '../support/mailbox';
import { hoursLater, useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
const holding = (token) => apiClient(demo.url, token);
const stateOf = async (api) => (await api.post('user/session-expire')).code;

describe('signing in', () => {
  test('gives the user, roles and organisations, and keeps no secret readable', async () => {
    const credentials = { email: ' Owner@Demo.example', password: 'edafo-demo', tokenFirebase: '' };
    const { user, ...reply } = await demo.anonymous.post('login', credentials, {
      'idempotency-key': 'login',
    });
    expect(reply).toMatchObject({
      roles: [{ name: 'ORG_USER_ADMIN' }],
      companyDistributorName: 'Bioinsumos del Bajío',
    });
    expect(user).toMatchObject({ ...reply, role: 'ORG_USER_ADMIN', email: 'owner@demo.example' });
    expect(JSON.stringify(user)).not.toContain('scrypt');
    for (const table of [schema.users, schema.sessionTokens, schema.idempotencyKeys]) {
      expect(JSON.stringify(await demo.services.database.select().from(table))).not.toMatch(
        new RegExp(`${reply.token}|edafo-demo`),
      );
    }
  });

  test('does not tell a wrong password from an unknown account', async () => {
    for (const email of ['owner@demo.example', 'nobody@demo.example']) {
      expect(await demo.anonymous.refusal('login', { email, password: 'wrong' })).toBe(
        '401 wrong_credentials',
      );
    }
  });

  test('a refresh needs the user’s own token, and does not lengthen the sign-in', async () => {
    const [seller, owner] = [await signIn(demo.url, 'seller'), await demo.as('owner')];
    const body = { user: seller.user.userId };
    expect(await demo.anonymous.refusal('refresh-token', body)).toBe('401 signed_out');
    expect(await owner.refusal('refresh-token', body)).toBe('403 forbidden');

    const refresh = async (api) => holding((await api.post('refresh-token', body)).token);
    const second = await hoursLater(demo, 28 * 24, () => refresh(seller));
    expect([await stateOf(seller), await stateOf(second)]).toEqual([0, 0]);
    const third = await hoursLater(demo, 29 * 24, () => refresh(second));
    expect([await stateOf(seller), await stateOf(third)]).toEqual([1, 0]);
    expect(await hoursLater(demo, 31 * 24, () => stateOf(third))).toBe(1);
  });

  test('logging out revokes that sign-in’s tokens and no others', async () => {
    const [phone, laptop] = [await signIn(demo.url, 'seller'), await signIn(demo.url, 'seller')];
    const { token } = await phone.post('refresh-token', { user: phone.user.userId });
    await holding(token).get('logout/null');
    expect(await phone.refusal('user/me')).toBe('401 signed_out');
    expect(await laptop.post('user/session-expire')).toMatchObject({
      code: 0,
      user: { role: 'SELLER' },
    });
    await laptop.get('logout/');
    expect(await stateOf(laptop)).toBe(1);
  });
});

describe('a forgotten password', () => {
  const ask = (account, headers) =>
    demo.anonymous.post('user/generate-reset-token', { email: `${account}@demo.example` }, headers);

  test('is reset once, by a translated mail, and ends every sign-in', async () => {
    const before = await signIn(demo.url, 'advisor');
    expect(await ask('nobody')).toEqual(await ask('advisor', { 'accept-language': 'pt-BR' }));
    const { subject, token } = await mailbox.next('advisor@demo.example');
    expect(subject).toBe('Escolha uma nova senha do Edafo');

    const link = holding(token);
    expect(await link.refusal('user/me')).toBe('401 signed_out');
    expect((await link.post('token-confirmation')).success).toBe(true);
    expect(await link.refusal('set-password', { password: 'short' })).toBe('400 invalid_input');
    const administrator = {
      name: 'A',
      lastName: 'B',
      email: 'a@demo.example',
      password: 'long enough',
    };
    expect(await link.refusal('first-administrator', administrator)).toBe('403 link_expired');
    const replies = await Promise.all(
      [1, 2].map(() => link.request('POST', 'set-password', { password: 'long enough' })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);

    expect((await link.post('token-confirmation')).success).toBe(false);
    expect(await stateOf(before)).toBe(1);
    expect((await signIn(demo.url, 'advisor', 'long enough')).user.role).toBe('ADVISOR');
  });

  test('its mail is retried, its link ignores the Host header, and it expires', async () => {
    mailbox.isDown = true;
    await new Promise((resolve) => {
      const options = { method: 'POST', headers: { host: 'elsewhere.example' } };
      request(`${demo.url}/api/user/generate-reset-token`, options, (reply) =>
        resolve(reply.resume()),
      ).end('{"email":"manager@demo.example"}');
    });
    await expect.poll(() => mailbox.refusals).toBe(1);
    mailbox.isDown = false;
    const { url, token } = await hoursLater(demo, 0.1, () => mailbox.next('manager@demo.example'));
    expect(new URL(url).origin).toBe(demo.url);
    const late = () => holding(token).refusal('set-password', { password: 'long enough' });
    expect(await hoursLater(demo, 1.1, late)).toBe('403 link_expired');
  });

  test('a name is text in the mail', async () => {
    const technician = await demo.as('technician');
    await technician.post('user/update-user', { ...technician.user, name: '<b>Tech</b>' });
    await ask('technician');
    expect((await mailbox.next('technician@demo.example')).html).toContain('&#60;b&#62;Tech');
  });
});

describe('the profile', () => {
  test('changes details but never the role', async () => {
    const worker = await demo.as('worker');
    await worker.post('user/update-user', {
      ...worker.user,
      phone: '477 555 0199',
      role: 'ADMIN',
      password: '',
      address: { city: 'Silao' },
    });
    expect((await worker.get('user/me')).user).toMatchObject({
      role: 'ORG_USER',
      phone: '477 555 0199',
      address: { city: 'Silao', street: '' },
    });
  });

  test('a new email or password needs the current password and ends other sign-ins', async () => {
    const [here, elsewhere] = [
      await signIn(demo.url, 'coordinator'),
      await signIn(demo.url, 'coordinator'),
    ];
    const change = { ...here.user, email: 'new@demo.example', password: 'long enough' };
    const confirmed = { ...change, currentPassword: 'edafo-demo' };
    expect(await here.refusal('user/update-user', change)).toBe('400 invalid_input');
    expect(await here.refusal('user/update-user', { ...change, currentPassword: 'guess' })).toBe(
      '403 wrong_password',
    );
    expect(
      await here.refusal('user/update-user', { ...confirmed, email: 'lab@demo.example' }),
    ).toBe('409 already_exists');
    await here.post('user/update-user', confirmed);
    expect([await stateOf(here), await stateOf(elsewhere)]).toEqual([0, 1]);
    expect((await signIn(demo.url, 'new', 'long enough')).user.userId).toBe(here.user.userId);
  });
});

test('a sampler switches among their own distributors, and their clients follow', async () => {
  const [sampler, neighbour] = [await demo.as('sampler'), await demo.as('neighbour')];
  const { distributors } = await sampler.post('user/get-distributors');
  expect(distributors.map(({ companyName }) => companyName)).toEqual([
    'Agroservicios del Lerma',
    'Bioinsumos del Bajío',
  ]);
  const foreign = { distributorId: neighbour.user.distributionOrganizationId };
  expect(await sampler.refusal('user/change-distributor', foreign)).toBe('404 not_found');

  const lerma = { distributorId: distributors[0]._id };
  expect(await (await demo.as('general')).refusal('user/change-distributor', lerma)).toBe(
    '403 forbidden',
  );
  expect((await sampler.post('user/change-distributor', lerma)).companyName).toBe(
    'Agroservicios del Lerma',
  );
  expect(
    (await sampler.post('user/get-clients')).clients.map(({ companyName }) => companyName),
  ).toEqual(['Granos El Carrizal']);
});
