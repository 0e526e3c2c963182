import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { eq } from 'drizzle-orm';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/server/app/start';
import { openArchive } from '../../src/server/operations/backup/archive-reader';
import { backupOf } from '../../src/server/operations/backup/backup';
import { restore } from '../../src/server/operations/backup/restore';
import { startBackgroundWork } from '../../src/server/platform/background';
import { webhookQueue, webhooks } from '../../src/server/platform/db/schema';
import { post } from '../../src/server/platform/webhooks/post';
import { retryAt } from '../../src/server/platform/webhooks/retries';
import { apiClient } from '../support/api';
import { removedAfterwards } from '../support/installations';
import { useMailbox } from '../support/mailbox';
import { invite } from '../support/people';
import { walkIn } from '../support/plates';
import { useServer } from '../support/server';
import { hookUp, startReceiver } from '../support/webhooks';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
const RECEIVED = ['sample.received'];
let lab;

beforeAll(async () => {
  lab = await demo.as('lab');
});

const receive = (count = 1) => walkIn(lab, Array(count).fill('Bag'));
async function listedAs(api, { key }) {
  return (await api.get('embed/keys')).keys.find(({ _id }) => _id === key.id).webhook;
}
const stopOf = async (hook) => (await hook.call('get')).webhook.stoppedFor;

/** Waits until the newest event has been put off for the ten minutes that its receiver asked for. */
function isPutOff(hook) {
  const pause = async () => Date.parse((await hook.log())[0].nextAttemptAt) - Date.now();
  return expect.poll(pause).toBeGreaterThan(500_000);
}

/** Makes what waits for a hook due now, as if it had been tried so many times. */
function hurry({ key }, attempts) {
  return demo.services.database
    .update(webhookQueue)
    .set({ attempts, nextAttemptAt: new Date() })
    .where(eq(webhookQueue.lane, key.id));
}

test('receivers that hang, are down or fail delay neither mail nor another partner', async () => {
  const [slow, down, failing, healthy] = await Promise.all(
    Array.from({ length: 4 }, () => hookUp(lab, RECEIVED)),
  );
  const held = [];
  slow.receiver.answer = (response) => held.push(response);
  down.receiver.answer = (response) => response.destroy();
  failing.receiver.answerWith(500);
  await receive(3);
  await expect.poll(() => held.length).toBe(1);
  await receive();
  const { email } = await invite(await demo.as('general'), 'ADVISOR');

  await mailbox.next(email);
  expect(await healthy.heard()).toHaveLength(4);
  await down.logs({ state: 'waiting', failure: 'unreachable' });
  await failing.logs({ state: 'waiting', failure: 'status', status: 500 });
  expect(held).toHaveLength(1);
  slow.receiver.answerWith(204);
  held[0].end();
  expect(await slow.heard()).toHaveLength(4);
});

test('an answer that never comes ends in a timeout', async () => {
  const receiver = Object.assign(await startReceiver(), { answer() {} });
  onTestFinished(receiver.close);
  const posting = { url: receiver.url, headers: {}, body: '{}', timeoutMs: 50 };
  expect(await post(['127.0.0.1'], posting)).toEqual({ status: null, failure: 'timeout' });
});

test("retries follow the standard's table, with up to a tenth added", () => {
  const seconds = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
  for (const [index, pause] of seconds.entries()) {
    const planned = retryAt(index + 1, new Date(0)) / 1000;
    expect(planned).toBeGreaterThanOrEqual(pause);
    expect(planned).toBeLessThanOrEqual(pause * 1.1);
  }
  expect(retryAt(10, new Date())).toBeNull();
});

test('a retry has the same id and body, and a second process sends nothing twice', async () => {
  onTestFinished(startBackgroundWork(demo.services));
  const hook = await hookUp(lab, RECEIVED);
  hook.receiver.answerWith(503, { 'retry-after': '600' });
  await receive();
  await hook.logs({ attempts: 1, status: 503 });
  hook.receiver.answerWith(200);
  await isPutOff(hook);
  await hurry(hook, 1);
  await hook.logs({ state: 'delivered', attempts: 2, failure: null });
  const [first, second] = hook.receiver.requests;
  expect([second.body, second.headers['webhook-id']]).toEqual([
    first.body,
    first.headers['webhook-id'],
  ]);

  await hook.save();
  await receive(12);
  expect(await hook.heard()).toHaveLength(14);
});

test('429 holds back all that waits, and what comes later', async () => {
  const hook = await hookUp(lab, RECEIVED);
  hook.receiver.answerWith(429);
  await receive(3);
  const soonest = async () =>
    Math.min(...(await hook.log()).map(({ nextAttemptAt }) => Date.parse(nextAttemptAt)));
  await expect.poll(soonest).toBeGreaterThan(Date.now() + 30_000);
  await receive();
  expect(await soonest()).toBeGreaterThan(Date.now());
  expect((await hook.log()).map(({ attempts }) => attempts).sort()).toEqual([0, 0, 0, 1]);
});

test('410 turns a webhook off and tells its owner, who can turn it on and resend what was missed', async () => {
  const hook = await hookUp(lab, RECEIVED);
  hook.receiver.answerWith(410);
  await receive(2);
  expect((await mailbox.next(lab.user.email)).subject).toContain('Intranet');
  await receive();
  await hook.logs({ state: 'failed', failure: 'stopped', attempts: 0 });
  expect([await stopOf(hook), hook.receiver.requests.length]).toEqual(['gone', 1]);
  expect(await listedAs(lab, hook)).toBe('off');
  expect(await lab.refusal('webhooks/resend', { keyId: hook.key.id })).toBe('409 wrong_status');

  hook.receiver.answerWith(200);
  await hook.save();
  expect(await hook.call('resend')).toEqual({ count: 3 });
  expect(await hook.heard()).toHaveLength(4);
  expect(await hook.call('resend')).toEqual({ count: 0 });
  await hook.call('resend', { deliveryId: (await hook.log())[0]._id });
  expect(await hook.heard()).toHaveLength(5);
});

test('the tenth failure ends an event, and the webhook too if nothing has arrived for days', async () => {
  const [silent, working] = [await hookUp(lab, RECEIVED), await hookUp(lab, RECEIVED)];
  for (const { receiver } of [silent, working]) receiver.answerWith(503, { 'retry-after': '600' });
  await demo.services.database
    .update(webhooks)
    .set({ lastDeliveredAt: new Date() })
    .where(eq(webhooks.keyId, working.key.id));
  await receive();
  for (const hook of [silent, working]) {
    await isPutOff(hook);
    await hurry(hook, 9);
    await hook.logs({ state: 'failed', status: 503 });
  }
  expect([await stopOf(silent), await stopOf(working)]).toEqual(['failing', null]);
  await mailbox.next(lab.user.email);
});

test('a redirect is a failure, and is not followed', async () => {
  const [hook, elsewhere] = [await hookUp(lab, RECEIVED), await startReceiver()];
  onTestFinished(elsewhere.close);
  hook.receiver.answerWith(307, { location: elsewhere.url });
  await hook.call('test');
  await hook.logs({ state: 'failed', status: 307, attempts: 1 });
  expect(elsewhere.connections).toBe(0);
});

test('a restored backup sends nothing until the owner takes a new secret', async () => {
  const hook = await hookUp(lab, RECEIVED);
  const folder = removedAfterwards();
  await pipeline(backupOf(demo.services), createWriteStream(join(folder, 'backup.tar')));
  const dataFolder = join(folder, 'restored');
  const settings = { ...demo.services.settings, dataFolder, databaseUrl: null };
  const archive = await openArchive(join(folder, 'backup.tar'));
  await restore(settings, archive).finally(archive.close);
  const copy = await startServer(settings);
  onTestFinished(copy.close);

  const there = apiClient(copy.url, lab.token);
  const key = { keyId: hook.key.id };
  const { webhook } = await there.post('webhooks/get', key);
  expect(webhook).toMatchObject({ stoppedFor: 'restored', secretEnding: null });
  expect([await listedAs(lab, hook), await listedAs(there, hook)]).toEqual(['on', 'off']);
  await walkIn(there, ['Bag']);
  await mailbox.next(lab.user.email);
  expect(hook.receiver.connections).toBe(0);

  const { secret } = await there.post('webhooks/save', { ...key, ...webhook });
  expect(secret).not.toBe(hook.secret);
  hook.secret = secret;
  await there.post('webhooks/resend', key);
  await expect.poll(hook.heard).toMatchObject([{ type: 'sample.received' }]);
});
