import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { beforeAll, expect, test } from 'vitest';
import { WEBHOOK_EVENTS } from '../../src/domain/webhooks';
import { tablesOf } from '../../src/server/operations/backup/catalogue';
import { EXPORTED } from '../../src/server/operations/data-export/tables';
import { sweep } from '../../src/server/platform/background/housekeeping';
import * as t from '../../src/server/platform/db/schema';
import { protocolPayload } from '../support/commerce';
import { makeKey, PARTNER } from '../support/embeds';
import {
  finishedSample,
  MEASUREMENT,
  plantedArea,
  publishedSample,
  unusedKit,
} from '../support/field-work';
import { valuationWith } from '../support/lab-work';
import { newcomer } from '../support/people';
import { walkIn } from '../support/plates';
import { useServer } from '../support/server';
import { anotherTenant, undoingWrites } from '../support/tenancy';
import { dividedArea, openVisit } from '../support/visits';
import { hookUp, startReceiver } from '../support/webhooks';

const demo = useServer();
const OF_LABORATORY = WEBHOOK_EVENTS.slice(0, 5);
let general, lab, sampler, clientId;

beforeAll(async () => {
  [general, lab, sampler] = await Promise.all(['general', 'lab', 'sampler'].map(demo.as));
  clientId = await demo.farmId();
});

const typesOf = (bodies) => bodies.map(({ type }) => type);

test("the standard's library verifies all seven events, which hold ids and nothing else", async () => {
  const hook = await hookUp(general, WEBHOOK_EVENTS);
  const area = await plantedArea(sampler, clientId);
  const { _id: sampleId, folioAnalysis: folio } = await publishedSample(demo, { area });
  await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'Misread' });
  await lab.post('lab/save-measure', { sampleId, ...MEASUREMENT, pCTests: { ph: 7.1 } });
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  await lab.post('lab/save-valuation', { sampleId, ...valuationWith() });
  await lab.post('lab/publish', { sampleId, stage: 'valuation' });
  const { advice } = await general.post('advice/write', { sampleId, text: 'Lime it' });
  const { profit, profitVersion } = await general.post('profit/add', protocolPayload(area));
  await general.post('profit/save-doses', { profitId: profit._id, price: 100, doses: [] });
  await general.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });
  const spoiled = await finishedSample(demo);
  await lab.post('lab/reject', { sampleId: spoiled._id, reason: 'Wet' });

  const ids = { clientId, areaId: area._id, sampleId, folio };
  const other = { clientId, areaId: spoiled.soilArea._id, sampleId: spoiled._id, folio: null };
  const heard = await hook.heard();
  expect(heard.map(({ type, data }) => [type, data])).toEqual([
    ['sample.finished', { ...ids, folio: null }],
    ['sample.received', ids],
    ['result.published', { ...ids, stage: 'measure', revision: 1 }],
    ['result.corrected', { ...ids, stage: 'measure', revision: 2 }],
    ['result.published', { ...ids, stage: 'valuation', revision: 1 }],
    ['advice.written', { ...ids, adviceId: advice._id }],
    ['proposal.accepted', { clientId, protocolId: profitVersion._id, proposalId: profit._id }],
    ['sample.finished', other],
    ['sample.rejected', other],
  ]);
  expect(Object.keys(heard[0])).toEqual(['type', 'timestamp', 'data']);
  const [{ body, headers }] = hook.receiver.requests;
  expect((await hook.log()).at(-1)).toMatchObject({ _id: headers['webhook-id'], body });
  expect(() => new Webhook(hook.secret).verify(`${body} `, headers)).toThrow();
});

test('visits, registrations, walk-ins, imports and batches are told sample by sample', async () => {
  const hook = await hookUp(lab, OF_LABORATORY);
  const visit = await openVisit(sampler, await dividedArea(sampler, clientId));
  const bags = [await visit.take(1), await visit.take(2)];
  const { sample } = await sampler.post('samples/createSimpleSample', {
    client: clientId,
    sampleType: 'CLASSIC',
    fieldName: 'Nursery bed',
    notes: 'Topsoil',
    tracingStatus: 'INITIAL',
    samplePhotos: [{ folio: await unusedKit(sampler, clientId) }],
  });
  const { samples } = await walkIn(lab, ['Yard', 'Orchard', 'Not measured']);
  const asked = samples.map(({ _id }) => ({ sampleId: _id }));
  const measurements = asked.slice(0, 2).map((one) => ({ ...one, ...MEASUREMENT }));
  await lab.post('lab/import-results', { measurements });
  const { published } = await lab.post('lab/publish-batch', { samples: asked });

  const heard = await hook.heard();
  const told = (type) => heard.flatMap((body) => (body.type === type ? body.data.sampleId : []));
  expect(told('sample.finished')).toEqual([...bags, sample].map(({ _id }) => _id));
  expect(told('sample.received').sort()).toEqual(samples.map(({ _id }) => _id).sort());
  expect(published).toHaveLength(2);
  expect(told('result.published').sort()).toEqual(published.sort());
});

test('a key hears only of what its owner sees, and of what it asked for', async () => {
  const rival = await anotherTenant(demo);
  const hookOf = async (tenant, account) => hookUp(await tenant.as(account), OF_LABORATORY);
  const strangers = [
    await hookOf(demo, 'neighbour'),
    await hookOf(rival, 'general'),
    await hookOf(rival, 'lab'),
  ];
  const concerned = [await hookOf(demo, 'owner'), await hookOf(demo, 'admin')];
  const choosy = await hookUp(general, ['result.published']);
  await publishedSample(demo);
  await walkIn(lab, ['Private']);

  const usual = ['sample.finished', 'sample.received', 'result.published'];
  expect(typesOf(await concerned[0].heard())).toEqual(usual);
  expect(typesOf(await concerned[1].heard())).toEqual([...usual, 'sample.received']);
  expect(typesOf(await choosy.heard())).toEqual(['result.published']);
  for (const hook of strangers) expect(await hook.log()).toEqual([]);
});

test('a write that is undone tells nothing, and one that is sent twice tells once', async () => {
  const hook = await hookUp(general, ['sample.received']);
  const { code } = (await finishedSample(demo)).container;
  await undoingWrites(demo, () => lab.post('lab/receive', { code }));
  expect(await hook.log()).toEqual([]);
  const once = { 'idempotency-key': randomUUID() };
  await lab.post('lab/receive', { code }, once);
  await lab.post('lab/receive', { code }, once);
  expect(await hook.heard()).toHaveLength(1);
});

test('what waits is withheld once its key is narrowed, its owner deactivated or the key revoked', async () => {
  const manager = await newcomer(demo, general, 'GEN_MANAGER');
  const hooks = [];
  for (const owner of [general, manager, general])
    hooks.push(await hookUp(owner, ['sample.finished']));
  const [narrowed, orphaned, revoked] = hooks;
  for (const { receiver } of hooks) receiver.answerWith(503, { 'retry-after': '3600' });
  await finishedSample(demo);
  for (const hook of hooks) await hook.logs({ attempts: 1, state: 'waiting' });

  const key = { _id: narrowed.key.id, name: 'Less', origins: [PARTNER] };
  await general.post('embed/update-key', { ...key, abilities: ['areas:read'] });
  await general.post('admin/set-user-active', { userId: manager.user.userId, active: false });
  await general.post('embed/revoke-key', { _id: revoked.key.id });
  await finishedSample(demo);
  const { database } = demo.services;
  await database.update(t.webhookQueue).set({ nextAttemptAt: new Date() });
  await expect.poll(() => database.select().from(t.webhookQueue)).toEqual([]);

  expect(await narrowed.log()).toMatchObject([{ state: 'failed', failure: 'withheld' }]);
  for (const { receiver } of [narrowed, orphaned, revoked])
    expect(receiver.requests).toHaveLength(1);
});

test('a changed secret signs beside the old one for a day', async () => {
  const hook = await hookUp(general, ['sample.finished']);
  const { secret } = await hook.call('change-secret');
  await hook.call('test');
  expect(await hook.heard()).toMatchObject([{ type: 'webhook.test' }]);
  const [{ body, headers }] = hook.receiver.requests.splice(0);
  expect(new Webhook(secret).verify(body, headers).data).toEqual({ keyId: hook.key.id });
  expect((await hook.call('get')).webhook.secretEnding).toBe(secret.slice(-5));

  await sweep({ ...demo.services, clock: () => new Date(Date.now() + 25 * 3_600_000) });
  await hook.call('test');
  await expect(hook.heard()).rejects.toThrow('No matching signature');
  hook.secret = secret;
  expect(await hook.heard()).toHaveLength(1);
});

test('a lost reply gives the secret again, which is in no other table and no export', async () => {
  const [{ id: keyId }, receiver] = [await makeKey(general), await startReceiver()];
  const input = { keyId, url: `${receiver.url}?token=theirs`, events: ['advice.written'] };
  const once = { 'idempotency-key': randomUUID() };
  const { secret } = await general.post('webhooks/save', input, once);
  expect((await general.post('webhooks/save', input, once)).secret).toBe(secret);
  expect((await general.post('webhooks/save', input)).secret).toBeNull();

  const { database } = demo.services;
  async function tablesHolding(text) {
    const names = [...(await tablesOf(database)).keys()];
    const selects = names.map(
      (name) => sql`select ${name} as name from ${sql.identifier(name)} r
        where strpos(r::text, ${text}) > 0`,
    );
    return (await database.execute(sql.join(selects, sql` union `))).rows.map(({ name }) => name);
  }
  expect(await tablesHolding(secret)).toEqual(['webhook_secrets']);
  expect(await tablesHolding('token=theirs')).toEqual(['webhooks']);
  for (const table of [t.webhooks, t.webhookSecrets, t.webhookDeliveries])
    expect(EXPORTED.includes(table)).toBe(false);
  await general.post('webhooks/remove', { keyId });
  expect(await tablesHolding(secret)).toEqual([]);
  receiver.close();
});

test('a bad address, an event beyond the key and a stale edit are refused', async () => {
  const hook = await hookUp(lab, ['sample.received']);
  const good = { keyId: hook.key.id, url: hook.receiver.url, events: ['sample.received'] };
  const faultOf = async (changes) => {
    const { body } = await lab.request('POST', 'webhooks/save', { ...good, ...changes });
    return body.fields?.[0].path ?? body.reason;
  };
  const host = `127.0.0.1:${hook.receiver.port}`;
  const unlisted = `https://localhost:${hook.receiver.port}/`;
  for (const url of [host, `ftp://${host}/`, `http://me:pw@${host}/`, unlisted])
    expect(await faultOf({ url })).toBe('url');
  expect(await faultOf({ events: [] })).toBe('events');
  expect(await faultOf({ events: ['advice.written'] })).toBe('events.0');
  expect(await faultOf({ events: ['proposal.accepted'] })).toBe('events.0');
  await hook.save({ events: ['sample.rejected'] });
  expect(await faultOf({ base: good })).toBe('edit_conflict');
});

test('the log keeps thirty days', async () => {
  const hook = await hookUp(general, ['sample.finished']);
  await hook.call('test');
  await hook.heard();
  const { database, clock } = demo.services;
  for (const [days, kept] of [
    [29, 1],
    [31, 0],
  ]) {
    await database
      .update(t.webhookDeliveries)
      .set({ createdAt: new Date(Date.now() - days * 864e5) });
    await sweep({ database, clock });
    expect(await hook.log()).toHaveLength(kept);
  }
});
