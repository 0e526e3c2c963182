import { expect, test } from 'vitest';
import { idempotencyKeys } from '../../src/server/platform/db/schema';
import { apiClient, signIn } from '../support/api';
import { PARTNER } from '../support/embeds';
import { useServer } from '../support/server';

const demo = useServer();
const keyed = () => ({ 'idempotency-key': crypto.randomUUID() });
const stored = async () =>
  JSON.stringify(await demo.services.database.select().from(idempotencyKeys));

test('a resent request for an API key gets the same key, which the database cannot give away', async () => {
  const [owner, key] = [await demo.as('owner'), keyed()];
  const wish = { name: 'Resent', origins: [PARTNER] };
  const made = await owner.post('embed/create-key', wish, key);
  expect(await owner.post('embed/create-key', wish, key)).toEqual(made);
  const changed = await owner.request('POST', 'embed/create-key', { ...wish, name: 'Other' }, key);
  expect(changed.body.reason).toBe('key_reused');
  expect((await owner.get('embed/keys')).keys).toHaveLength(1);
  for (const secret of [made.secret, key['idempotency-key'], 'Resent'])
    expect(await stored()).not.toContain(secret);
});

test('a key short enough to guess keeps no secret', async () => {
  const before = await stored();
  const wish = { name: 'Short', origins: [PARTNER] };
  await (await demo.as('general')).post('embed/create-key', wish, { 'idempotency-key': '1' });
  expect(await stored()).toBe(before);
});

test('a resent change of password succeeds, although the current password is no longer that', async () => {
  const [worker, key] = [await signIn(demo.url, 'worker'), keyed()];
  const change = { ...worker.user, password: 'a new password', currentPassword: 'edafo-demo' };
  const reply = await worker.post('user/update-user', change, key);
  expect(await worker.post('user/update-user', change, key)).toEqual(reply);
});

test('a password link that was used up by a lost request still answers that request', async () => {
  const admin = await demo.as('admin');
  const { userId } = (await demo.as('advisor')).user;
  const { url } = await admin.post('admin/password-link', { userId });
  const token = new URL(url).href.match(/[\w-]{43}/)[0];
  const [key, wish] = [keyed(), { password: 'a new password' }];
  await apiClient(demo.url, token).post('set-password', wish, key);
  await apiClient(demo.url, token).post('set-password', wish, key);
  const other = await apiClient(demo.url, 'another').request('POST', 'set-password', wish, key);
  expect(other.body.reason).toBe('key_reused');
});
