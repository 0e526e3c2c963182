import { beforeAll, beforeEach, expect, test } from 'vitest';
import { uploadImage } from '../../src/contract/platform/files';
import { createLogEntry } from '../../src/contract/farms/logbook';
import { removeUnusedFiles } from '../../src/server/platform/files/unused';
import { forgetOldReplies } from '../../src/server/platform/http/idempotency';
import { commands, localPhotos } from '../support/commands';
import { plantedArea } from '../support/field-work';
import { NETWORK, newPhone } from '../support/phone';
import { hoursLater, useServer } from '../support/server';

const demo = useServer();
let sampler, area, phone, tab;

beforeAll(async () => (sampler = await demo.as('sampler')));
beforeEach(async () => (area = await plantedArea(sampler, await demo.farmId())));

const entries = async () =>
  (await sampler.get(`logbook/get-log-books-by/area/${area._id}/0`)).logBooks;
const items = () => tab.outbox.state().items;

async function phoneWith(photoCounts, timing) {
  phone = newPhone(demo.url, sampler, { timing });
  tab = phone.openTab();
  phone.network = NETWORK.down;
  for (const count of photoCounts) await tab.call(...commands.entry(area, localPhotos(count)));
  await tab.outbox.sync();
}

function sync(network = NETWORK.good) {
  phone.network = network;
  return tab.outbox.sync();
}

/** Syncs, and tells how many uploads were on their way as each request began. */
async function watchedSync(upload = (pass) => pass()) {
  const seen = { uploads: [], commands: [] };
  let onTheirWay = 0;
  await sync((pass, path) => {
    if (path === createLogEntry.path) seen.commands.push(onTheirWay);
    if (path !== uploadImage.path) return pass();
    seen.uploads.push(++onTheirWay);
    return upload(pass, onTheirWay).finally(() => onTheirWay--);
  });
  return seen;
}

async function expectArrived(photoCounts) {
  expect(items()).toEqual([]);
  const photos = (await entries()).reverse().map((entry) => entry.photographicEvidence);
  expect(photos.map(({ length }) => length)).toEqual(photoCounts);
  for (const { img } of photos.flat()) expect((await fetch(img)).status).toBe(200);
}

test('on a good link a few photos go at once, each once, and the items keep their order', async () => {
  await phoneWith([5, 3, 4, 2]);
  const { uploads } = await watchedSync();
  expect([uploads.length, uploads[0]]).toEqual([14, 1]);
  expect(Math.max(...uploads)).toBeGreaterThan(1);
  expect(Math.max(...uploads)).toBeLessThanOrEqual(5);
  await expectArrived([5, 3, 4, 2]);
});

test('on a weak link each request has the link to itself', async () => {
  await phoneWith([3, 2], { quickUpload: -1 });
  expect(await watchedSync()).toEqual({ uploads: [1, 1, 1, 1, 1], commands: [0, 0] });
  await expectArrived([3, 2]);
});

test('a photo that fails beside others is tried alone, and its item is not blamed', async () => {
  await phoneWith([4, 3]);
  await watchedSync((pass, onTheirWay) => (onTheirWay > 1 ? NETWORK.down() : pass()));
  await expectArrived([4, 3]);
});

test('the photos of an item that is set aside stay on the phone', async () => {
  await phoneWith([2, 4, 1]);
  await tab.outbox.setPaused(items()[1].seq, true);
  expect((await watchedSync()).uploads).toHaveLength(3);
});

test.each([
  [60, 0],
  [200, 3],
])('a command that follows its photos by %i days sends %i of them again', async (days, again) => {
  await phoneWith([3]);
  await sync((pass, path) => (path === createLogEntry.path ? NETWORK.down() : pass()));
  for (const day of [days - 10, days])
    await hoursLater(demo, day * 24, () => removeUnusedFiles(demo.services));
  expect((await watchedSync()).uploads).toHaveLength(again);
  await expectArrived([3]);
});

test('a command whose reply was lost a year ago is done, and is done once', async () => {
  await phoneWith([1]);
  await sync((pass, path) => (path === createLogEntry.path ? NETWORK.lostReply(pass) : pass()));
  expect(items()).toHaveLength(1);
  await forgetOldReplies(demo.services.database, new Date(Date.now() + 365 * 86_400_000));
  await sync();
  await expectArrived([1]);
});
