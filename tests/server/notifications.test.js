import { createPublicKey, verify } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { sweep } from '../../src/server/platform/background/housekeeping';
import { countOf } from '../../src/server/platform/db/rows';
import { mailQueue, pushQueue } from '../../src/server/platform/db/schema';
import { apiClient, signIn } from '../support/api';
import { MEASUREMENT, plantedArea, publishedSample, receivedSample } from '../support/field-work';
import { useMailbox } from '../support/mailbox';
import { newcomer, PASSWORD, person } from '../support/people';
import { hoursLater, useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
const ACCOUNTS = [
  'owner',
  'worker',
  'seller',
  'advisor',
  'sampler',
  'manager',
  'neighbour',
  'admin',
];

const waiting = (queue) => countOf(demo.services.database, queue);
const unreadOf = async (account) =>
  (await (await demo.as(account)).post('notifications/list')).notifications.filter(
    ({ read }) => !read,
  );

async function readEverything() {
  for (const account of ACCOUNTS) await (await demo.as(account)).post('notifications/read');
}

async function subscribed(api) {
  const device = demo.push.newDevice();
  await api.post('notifications/subscribe', device.subscription);
  return device;
}

function isSignedBy(key, { authorization }) {
  const [, signed, signature] = /t=(.*)\.([\w-]+),/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  return verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'));
}

beforeAll(async () => {
  await readEverything();
  // The mail server takes its time over each message, and one reader tells as much as five.
  for (const account of ['worker', 'seller', 'advisor', 'sampler']) {
    await (await demo.as(account)).post('notifications/by-mail', { byMail: false });
  }
});

test('a result reaches those who wait for it: in the app, by push and by mail, once a folio', async () => {
  const credentials = { email: 'owner@demo.example', password: 'edafo-demo' };
  const { token } = await demo.anonymous.post('login', credentials, { 'accept-language': 'es' });
  const owner = apiClient(demo.url, token);
  const device = await subscribed(owner);
  const second = await receivedSample(demo);
  const { folioAnalysis: folio } = await publishedSample(demo, { name: 'La <b>Loma</b>' });

  const { message, headers } = await device.next();
  expect(message).toEqual({
    title: 'Los resultados están listos',
    body: `El laboratorio publicó el folio ${folio} (La <b>Loma</b>, Rancho Los Mezquites).`,
    path: `/result-detail/${folio}`,
  });
  expect(isSignedBy((await owner.get('notifications/state')).pushKey, headers)).toBe(true);
  const mail = await mailbox.next('owner@demo.example');
  expect(mail.url).toBe(`${demo.url}/result-detail/${folio}`);
  expect(mail.html).not.toContain('<b>');

  const lab = await demo.as('lab');
  await lab.post('lab/save-measure', { sampleId: second._id, ...MEASUREMENT });
  await lab.post('lab/publish', { sampleId: second._id, stage: 'measure' });
  for (const account of ACCOUNTS) {
    const isTold = !['manager', 'neighbour', 'admin'].includes(account);
    expect(await unreadOf(account), account).toMatchObject(
      isTold ? [{ kind: 'published', folio, count: 2 }] : [],
    );
  }
  await expect.poll(async () => (await waiting(mailQueue)) + (await waiting(pushQueue))).toBe(0);
  expect([mailbox.received, device.received]).toEqual([[], []]);

  await owner.get('logout/none');
  const [{ _id: notificationId }] = await unreadOf('owner');
  expect(await (await demo.as('admin')).refusal('notifications/read', { notificationId })).toBe(
    '404 not_found',
  );
  await (await demo.as('owner')).post('notifications/read', { notificationId });
  expect((await (await demo.as('owner')).get('notifications/state')).unread).toBe(0);
});

test('a correction and a rejection are told too, and a draft is not', async () => {
  const lab = await demo.as('lab');
  const stage = { sampleId: (await publishedSample(demo))._id, stage: 'measure' };
  const { _id: sampleId } = await receivedSample(demo);
  await readEverything();
  await lab.post('lab/save-measure', { sampleId, ...MEASUREMENT });
  await lab.post('lab/correct', { ...stage, reason: 'Retested' });
  expect(await unreadOf('sampler')).toEqual([]);
  await lab.post('lab/publish', stage);
  await lab.post('lab/reject', { sampleId, reason: 'Mouldy' });
  expect(await unreadOf('sampler')).toMatchObject([
    { kind: 'rejected', sampleId },
    { kind: 'corrected' },
  ]);
});

test.each([
  ['en', 'New assignment', 'Sampling was assigned to you (2 areas'],
  ['es', 'Nueva asignación', 'Se te asignó un muestreo (2 áreas'],
  ['pt', 'Nova atribuição', 'Uma coleta foi atribuída a você (2 áreas'],
])('a sampler is told in %s of the areas that are newly theirs', async (language, title, body) => {
  const [coordinator, client] = [await demo.as('coordinator'), await demo.farmId()];
  const credentials = { email: 'sampler@demo.example', password: 'edafo-demo' };
  const { token, user } = await demo.anonymous.post('login', credentials, {
    'accept-language': language,
  });
  const sampler = apiClient(demo.url, token);
  const areaIds = [];
  for (const name of ['North', 'South', 'East'])
    areaIds.push((await plantedArea(sampler, client, name))._id);
  const assign = (ids, userId) =>
    coordinator.post('soilAreas/assign', { client, areaIds: ids, userId });
  await sampler.post('notifications/read');
  await assign(areaIds.slice(0, 1), user.userId);

  const device = await subscribed(sampler);
  await sampler.post('notifications/by-mail', { byMail: true });
  await assign(areaIds, user.userId);
  await sampler.post('notifications/by-mail', { byMail: false });
  expect((await device.next()).message).toEqual({
    title,
    body: `${body}, Rancho Los Mezquites).`,
    path: '/field/areas',
  });
  expect(await mailbox.next(credentials.email)).toMatchObject({
    subject: `${title}: Rancho Los Mezquites`,
    url: `${demo.url}/field/areas`,
  });

  // None of these is news: the same again, taking the areas away, and taking them for oneself.
  await assign(areaIds, user.userId);
  await assign(areaIds, undefined);
  await assign(areaIds, coordinator.user.userId);
  expect(await unreadOf('sampler')).toMatchObject([
    { kind: 'assigned', count: 2, sampleId: null },
    { kind: 'assigned', count: 1, place: 'North' },
  ]);
  expect((await unreadOf('coordinator')).filter(({ kind }) => kind === 'assigned')).toEqual([]);
  await sampler.get('logout/none');
});

describe('push', () => {
  test('tells a device to close its session when that sign-in is ended, and no other', async () => {
    const general = await demo.as('general');
    const phone = await newcomer(demo, general, 'SELLER');
    const { email, userId } = phone.user;
    const tablet = await signIn(demo.url, email, PASSWORD);
    const [onPhone, onTablet] = [await subscribed(phone), await subscribed(tablet)];

    const change = { password: 'another long secret', currentPassword: PASSWORD };
    await phone.post('user/update-user', { ...phone.user, ...change });
    expect((await onTablet.next()).message.closeSession).toBe(true);
    await expect.poll(() => waiting(pushQueue)).toBe(0);
    expect(onPhone.received).toEqual([]);
    await general.post('admin/end-sign-ins', { userId });
    expect((await onPhone.next()).message.closeSession).toBe(true);
    expect(onTablet.received).toEqual([]);
  });

  test('retries a failure, follows no redirect, and forgets a subscription that is gone', async () => {
    const device = await subscribed(await demo.as('worker'));
    const elsewhere = demo.push.newDevice();
    Object.assign(device, { status: 307, headers: { location: elsewhere.subscription.endpoint } });
    await readEverything();
    await publishedSample(demo);
    await device.next();
    device.status = 410;
    await hoursLater(demo, 1, device.next);
    await expect.poll(() => waiting(pushQueue)).toBe(0);
    await readEverything();
    await publishedSample(demo);
    expect([await waiting(pushQueue), device.received, elsewhere.received]).toEqual([0, [], []]);
  });

  test('is refused for keys that no browser made', async () => {
    const { endpoint, keys } = demo.push.newDevice().subscription;
    const owner = await demo.as('owner');
    for (const wrong of [{ p256dh: keys.p256dh.slice(4) }, { auth: 'short' }]) {
      const input = { endpoint, keys: { ...keys, ...wrong } };
      expect(await owner.refusal('notifications/subscribe', input)).toBe('400 invalid_input');
    }
  });
});

test('a dead mail server is shown to the administrator, and loses nothing', async () => {
  const [admin, general] = [await demo.as('admin'), await demo.as('general')];
  await expect.poll(() => waiting(mailQueue)).toBe(0);
  mailbox.isDown = true;
  const { user, mailed } = await general.post(
    'admin/invite-user',
    person('ADVISOR', { language: 'pt' }),
  );
  expect(mailed).toBe(true);
  const overview = () => admin.get('admin/overview');
  await expect
    .poll(overview)
    .toMatchObject({ waitingMail: 1, mailError: expect.stringContaining('451') });

  mailbox.isDown = false;
  const mail = await hoursLater(demo, 1, () => mailbox.next(user.email));
  expect(mail.subject).toBe('Você foi convidado para o Edafo');
  await apiClient(demo.url, mail.token).post('set-password', { password: PASSWORD });
  await expect.poll(overview).toMatchObject({ waitingMail: 0, mailError: null });
  const link = await general.post('admin/password-link', { userId: user._id });
  expect(link, 'an account in use').toMatchObject({ url: null, mailed: true });
});

test('housekeeping deletes what has expired, and nothing else', async () => {
  const owner = await demo.as('owner');
  const unread = await unreadOf('owner');
  await sweep(demo.services);
  expect(await unreadOf('owner')).toEqual(unread);
  await hoursLater(demo, 200 * 24, () => sweep(demo.services));
  expect(await owner.refusal('user/me')).toBe('401 signed_out');
  expect(
    (await (await signIn(demo.url, 'owner')).post('notifications/list')).notifications,
  ).toEqual([]);
});
