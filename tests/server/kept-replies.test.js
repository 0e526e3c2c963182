import { count } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { uploadKey } from '../../src/contract/platform/files';
import { newId } from '../../src/domain/ids';
import { idempotencyKeys } from '../../src/server/platform/db/schema';
import { forgetOldReplies } from '../../src/server/platform/http/idempotency';
import {
  finishPayload,
  formWith,
  photo,
  plantedArea,
  SQUARE,
  unusedKit,
} from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
const FINISH = 'soilAreas/finish-sampling-v2';
const keyed = (key = newId()) => ({ 'idempotency-key': key });
const daysPass = (days) =>
  forgetOldReplies(demo.services.database, new Date(Date.now() + days * 86_400_000));

async function finishing(api) {
  const area = await plantedArea(api, await demo.farmId());
  return finishPayload(area, await unusedKit(api, area.client));
}

test('a finish keeps only its id, and a year later answers with the one sample as it then is', async () => {
  const [sampler, key] = [await demo.as('sampler'), keyed()];
  const payload = await finishing(sampler);
  const first = await sampler.post(FINISH, payload, key);
  expect(await sampler.post(FINISH, payload, key)).toEqual(first);
  const kept = await demo.services.database.select().from(idempotencyKeys);
  expect(kept.map(({ reply }) => reply)).toEqual([
    JSON.stringify({ code: 3, reason: 'done', sample: first.sample._id }),
  ]);

  await (await demo.as('lab')).post('lab/receive', { code: payload.folio });
  await daysPass(365);
  expect(await sampler.post(FINISH, payload, key)).toMatchObject({
    code: 3,
    sample: { _id: first.sample._id, status: 'RECEIVED' },
  });
  expect((await sampler.get(`samples/get-samples-by-area/${payload.areaId}`)).samples).toHaveLength(
    1,
  );
});

test('a refusal is still a refusal a year later', async () => {
  const [sampler, key] = [await demo.as('sampler'), keyed()];
  const payload = { ...(await finishing(sampler)), folio: '99999999999999' };
  const first = await sampler.post(FINISH, payload, key);
  await daysPass(365);
  expect([first.code, await sampler.post(FINISH, payload, key)]).toEqual([2, first]);
});

test('a resend shows no sample to somebody who has since been taken off its client', async () => {
  const [general, seller, key] = [await demo.as('general'), await demo.as('seller'), keyed()];
  const clientId = await demo.farmId();
  await general.post('user/assign-client', { clientId, sellerIds: [seller.user.userId] });
  const payload = await finishing(seller);
  await seller.post(FINISH, payload, key);
  await general.post('user/assign-client', { clientId, sellerIds: [] });
  expect((await seller.request('POST', FINISH, payload, key)).body.reason).toBe('already_done');
});

test('any other long reply is forgotten after 90 days, and its resend still does nothing', async () => {
  const [owner, key] = [await demo.as('owner'), keyed()];
  const wish = { client: await demo.farmId(), name: 'Made once', polygon: SQUARE };
  const send = (body = wish) => owner.request('POST', 'soilAreas/create-area', body, key);
  const first = await send();
  await daysPass(89);
  expect((await send()).body).toEqual(first.body);

  await daysPass(365);
  expect(await send()).toMatchObject({ status: 409, body: { reason: 'already_done' } });
  expect((await send({ ...wish, name: 'Other' })).body.reason).toBe('key_reused');
  const all = await owner.post('soilAreas/get-areas-by-client', { organizationId: wish.client });
  expect(all.soilAreas.filter(({ name }) => name === wish.name)).toHaveLength(1);
});

test("a photo that is sent under its own id keeps no reply, and is not another's to send again", async () => {
  const [sampler, _id, bytes] = [
    await demo.as('sampler'),
    newId(),
    await photo().jpeg().toBuffer(),
  ];
  const send = (api) =>
    api.request('POST', 'samples/upload-image', formWith(bytes, { _id }), keyed(uploadKey(_id)));
  const keys = () => demo.services.database.select({ total: count() }).from(idempotencyKeys);
  const before = await keys();
  const replies = await Promise.all([send(sampler), send(sampler)]);
  expect(replies.map(({ body }) => body.urlImg)).toEqual([`files/${_id}`, `files/${_id}`]);
  expect(await keys()).toEqual(before);
  expect((await send(await demo.as('neighbour'))).body.reason).toBe('already_exists');
});
