import { expect, test } from 'vitest';
import { startBackgroundWork } from '../../src/server/platform/background';
import { countOf } from '../../src/server/platform/db/rows';
import { mailQueue, pushQueue } from '../../src/server/platform/db/schema';
import { useMailbox } from '../support/mailbox';
import { invite } from '../support/people';
import { hoursLater, useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);

const rowsIn = (queue) => demo.services.database.select().from(queue);
const emptied = (queue) => expect.poll(() => countOf(demo.services.database, queue)).toBe(0);

async function queuePushTo({ subscription }) {
  const message = { title: 'News', body: '', path: '/' };
  const expiresAt = new Date(Date.now() + 3 * 86_400_000);
  await demo.services.database.insert(pushQueue).values({ ...subscription, message, expiresAt });
}

test('a mail that takes long to be acknowledged is sent once, with a second process watching', async () => {
  await emptied(mailQueue);
  let acknowledge;
  const acknowledged = new Promise((resolve) => (acknowledge = resolve));
  mailbox.acknowledge = () => acknowledged;
  const { email } = await invite(await demo.as('general'), 'ADVISOR');
  await mailbox.next(email);

  // Its claim is renewed, so the moment of its next attempt follows the clock.
  await hoursLater(demo, 1, async () => {
    const claimedFor = async () => (await rowsIn(mailQueue))[0].nextAttemptAt - Date.now();
    await expect.poll(claimedFor).toBeGreaterThan(3_600_000);
    const stopSecond = startBackgroundWork(demo.services);
    await new Promise((resolve) => setTimeout(resolve, 7000));
    await stopSecond();
  });
  expect(await rowsIn(mailQueue)).toMatchObject([{ attempts: 1, lastError: null }]);
  acknowledge();
  await emptied(mailQueue);
  expect(mailbox.received.filter(({ to }) => to.text === email)).toEqual([]);
});

test('a mail that is refused for good is not tried again', async () => {
  await invite(await demo.as('general'), 'ADVISOR', { email: 'unknown@demo.example' });
  await expect.poll(() => mailbox.refusals).toBe(1);
  await emptied(mailQueue);
});

test('mail follows the language that was chosen since the sign-in', async () => {
  const seller = await demo.as('seller');
  await seller.post('user/set-language', { language: 'pt' });
  await (await demo.as('general')).post('admin/password-link', { userId: seller.user.userId });
  expect((await mailbox.next(seller.user.email)).html).toContain('lang="pt"');
});

test('a push that is refused for good is not tried again', async () => {
  const device = Object.assign(demo.push.newDevice(), { status: 413 });
  await queuePushTo(device);
  await device.next();
  await emptied(pushQueue);
});

test('one signed token serves a push service for an hour', async () => {
  const device = demo.push.newDevice();
  const tokenAfter = (hours) =>
    hoursLater(demo, hours, async () => {
      await queuePushTo(device);
      return (await device.next()).headers.authorization;
    });
  const first = await tokenAfter(0);
  expect(await tokenAfter(0.9)).toBe(first);
  expect(await tokenAfter(1.1)).not.toBe(first);
});

test('a push service that asks for a pause gets nothing until it is over', async () => {
  const [busy, other] = [demo.push.newDevice(), demo.push.newDevice()];
  Object.assign(busy, { status: 429, headers: { 'retry-after': '7200' } });
  await queuePushTo(busy);
  await busy.next();
  await queuePushTo(other);
  const hoursAhead = async () =>
    (await rowsIn(pushQueue)).map((row) =>
      Math.round((row.nextAttemptAt - Date.now()) / 3_600_000),
    );
  await expect.poll(hoursAhead).toEqual([2, 2]);
  expect(other.received).toEqual([]);

  busy.status = 201;
  await hoursLater(demo, 2.1, () => Promise.all([busy.next(), other.next()]));
  await emptied(pushQueue);
});
