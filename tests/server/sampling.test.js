import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { addDays, localDay } from '../../src/domain/dates';
import { SAMPLE_STATUSES } from '../../src/domain/sample-status';
import { auditEvents, samples, users } from '../../src/server/platform/db/schema';
import {
  finishedSample,
  finishPayload,
  formWith,
  INSIDE,
  plantedArea,
  unusedKit,
  uploadPhoto,
} from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
const FINISH = 'soilAreas/finish-sampling-v2';

async function field() {
  const [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  const [area, kit] = [await plantedArea(sampler, client), await unusedKit(sampler, client)];
  const areaNow = async () => (await sampler.get(`soilAreas/${area._id}`)).soilArea;
  return { sampler, client, area, kit, areaNow };
}

const force = (id, changes) =>
  demo.services.database.update(samples).set(changes).where(eq(samples.id, id));

describe('finishing', () => {
  test('records the points, the package and the photos, with code 3', async () => {
    const { sampler, client, area, kit, areaNow } = await field();
    const { packages } = await sampler.get(`package/get-by-distributor?client=${client}`);
    const berries = packages.find(({ name }) => name === 'Berries');
    const photo = await uploadPhoto(sampler);
    const point = { ...INSIDE, description: 'Wet', symptoms: ['wilting'], subSamplePhoto: photo };
    const changes = { qr: photo, packageEDAFO: berries._id, subsamples: [point, { lat: '' }] };
    const { code, sample } = await sampler.post(FINISH, finishPayload(area, kit, changes));

    expect(code).toBe(3);
    expect(sample).toMatchObject({
      status: 'VALIDATED',
      matchPackage: true,
      container: { code: kit },
      laboratory: { name: berries.laboratoryName },
      subSamples: [{ location: INSIDE, description: 'Wet', symptoms: ['wilting'] }],
    });
    expect((await areaNow()).status).toBe('COMPLETED');
    expect(await unusedKit(sampler, client)).not.toBe(kit);

    const url = sample.samplePhotos[0].photo;
    const { image } = await sampler.post('subSample/get-img', { url });
    expect(Buffer.from(image, 'base64')).toEqual(
      Buffer.from(await (await fetch(url)).arrayBuffer()),
    );
    const neighbour = await demo.as('neighbour');
    expect(await neighbour.refusal('subSample/get-img', { url })).toBe('404 not_found');
    const other = { url: `${demo.url}/api/health` };
    expect(await sampler.refusal('subSample/get-img', other)).toBe('404 not_found');
  });

  test('of two callers with one kit at once, exactly one wins', async () => {
    const [first, second] = [await field(), await field()];
    const sides = [first, { ...second, sampler: await demo.as('manager') }];
    const finish = ({ sampler, area }, kit) => sampler.post(FINISH, finishPayload(area, kit));
    const replies = await Promise.all(sides.map((side) => finish(side, first.kit)));
    expect(replies.map(({ code }) => code).sort()).toEqual([1, 3]);

    const loser = sides[replies.findIndex(({ code }) => code === 1)];
    expect(await loser.areaNow()).toMatchObject({ error: 1, samples: [] });
    expect((await finish(loser, await unusedKit(loser.sampler, loser.client))).code).toBe(3);
    expect((await loser.areaNow()).error).toBe(null);
  });

  test('a malformed, unknown or foreign kit is code 2, and a finished sample code 4', async () => {
    const { sampler, client, area, kit } = await field();
    for (const folio of [
      '',
      '123',
      '99999999999999',
      await unusedKit(await demo.as('neighbour')),
    ]) {
      expect((await sampler.post(FINISH, finishPayload(area, folio))).code).toBe(2);
    }
    const { sample } = await sampler.post(FINISH, finishPayload(area, kit));
    const again = finishPayload(area, await unusedKit(sampler, client), { sampleId: sample._id });
    expect((await sampler.post(FINISH, again)).code).toBe(4);
    expect(await unusedKit(sampler, client)).toBe(again.folio);
  });

  test('a PDF can be stored, but is no photo', async () => {
    const { sampler, area, kit } = await field();
    const { urlImg, url } = await sampler.post('samples/upload-file', formWith('%PDF-1.4 notes'));
    expect(await (await fetch(url)).text()).toBe('%PDF-1.4 notes');
    const payload = finishPayload(area, kit, { qr: urlImg });
    expect(await sampler.refusal(FINISH, payload)).toBe('404 not_found');
    const text = formWith('plain text');
    expect(await sampler.refusal('samples/upload-file', text)).toBe('400 unsupported_file');
  });
});

describe('changes', () => {
  const shipment = ({ client, container }) => ({
    clientId: client._id,
    postalCode: '37670',
    kitType: 'QPCR',
    content: [container],
  });
  const early = ['NOT_STARTED', 'IN_PROGRESS', 'VALIDATED'];

  test.each([
    ['samples/cancel', early, ({ _id }) => ({ sampleId: _id, reason: 'Spilt' }), 'CANCELLED'],
    ['seller/new-shipment', ['VALIDATED'], shipment, 'SENT'],
    ['samples/set-package', early, ({ _id }) => ({ sampleId: _id })],
    ['samples/update-sample-info', [...early, 'SENT'], ({ _id }) => ({ sampleId: _id })],
  ])('%s is allowed only from %j', async (path, allowed, inputOf, result) => {
    const [sampler, sample] = [await demo.as('sampler'), await finishedSample(demo)];
    for (const status of SAMPLE_STATUSES) {
      await force(sample._id, { status });
      const reply = await sampler.request('POST', path, inputOf(sample));
      const after = (await sampler.get(`samples/${sample._id}`)).sample.status;
      const expected = allowed.includes(status) ? [200, result ?? status] : [409, status];
      expect([reply.status, after], status).toEqual(expected);
    }
    expect(await (await demo.as('worker')).refusal(path, inputOf(sample))).toBe('403 forbidden');
    expect(await (await demo.as('neighbour')).refusal(path, inputOf(sample))).toBe('404 not_found');
  });

  test('only a planned or started sample can be finished', async () => {
    const { sampler, client, area } = await field();
    for (const status of SAMPLE_STATUSES) {
      const { sample } = await sampler.post('samples/start', { areaId: area._id });
      expect(sample.status).toBe('IN_PROGRESS');
      await force(sample._id, { status });
      const payload = finishPayload(area, await unusedKit(sampler, client), {
        sampleId: sample._id,
      });
      const { code } = await sampler.post(FINISH, payload);
      expect(code, status).toBe(early.slice(0, 2).includes(status) ? 3 : 4);
    }
  });

  test('cancelling needs a reason, is audited and frees the area but not the kit', async () => {
    const { sampler, area, kit, areaNow } = await field();
    const sampleId = (await sampler.post(FINISH, finishPayload(area, kit))).sample._id;
    expect(await sampler.refusal('samples/cancel', { sampleId })).toBe('400 invalid_input');
    await sampler.post('samples/cancel', { sampleId, reason: 'Wrong field' });

    const trail = demo.services.database.select().from(auditEvents);
    expect(await trail.where(eq(auditEvents.subjectId, sampleId))).toContainEqual(
      expect.objectContaining({ toStatus: 'CANCELLED', reason: 'Wrong field' }),
    );
    expect((await areaNow()).status).toBe('NOT_STARTED');
    expect((await sampler.post(FINISH, finishPayload(area, kit))).code).toBe(1);
  });

  test('a discarded attempt at a planned round leaves the round planned', async () => {
    const { sampler, area } = await field();
    const discard = { areaId: area._id, reason: 'Rain' };
    const { sample } = await sampler.post('samples/start', { areaId: area._id });
    await force(sample._id, { dueDate: '2026-01-10', tracingStatus: 'MONITORING' });
    const manager = await demo.as('manager');
    expect((await manager.post('samples/discard', discard)).discarded).toBe(false);
    expect((await sampler.post('samples/discard', discard)).discarded).toBe(true);
    expect((await sampler.get(`samples/get-samples-by-area/${area._id}`)).samples).toMatchObject([
      { status: 'CANCELLED', dueDate: null },
      { status: 'NOT_STARTED', dueDate: '2026-01-10', tracingStatus: 'MONITORING' },
    ]);
  });

  test('rounds that lie ahead are listed last, and are taken up only when nearly due or chosen', async () => {
    const { sampler, client, area, kit } = await field();
    const round = { organizationId: client, areaId: area._id, status: 'NOT_STARTED' };
    const [soon, later, last] = [10, 20, 90].map((days) => addDays(localDay(), days));
    await demo.services.database
      .insert(samples)
      .values([last, soon, later].map((dueDate) => ({ ...round, dueDate })));
    await sampler.post(FINISH, finishPayload(area, kit));
    const misdated = { dateTaken: last };
    await sampler.post(FINISH, finishPayload(area, await unusedKit(sampler, client), misdated));
    const listed = await sampler.post('samples/get-samples-by-status', { areaId: area._id });
    expect(listed.samples.map(({ status, dueDate }) => `${status} ${dueDate}`)).toEqual([
      'VALIDATED null',
      `VALIDATED ${soon}`,
      `NOT_STARTED ${later}`,
      `NOT_STARTED ${last}`,
    ]);
    const chosen = { areaId: area._id, sampleId: listed.samples.at(-1)._id };
    const { sample } = await sampler.post('samples/start', chosen);
    expect(sample).toMatchObject({ status: 'IN_PROGRESS', dueDate: last });
  });

  test('an archived area cannot be started, but a sample taken in it is accepted', async () => {
    const { sampler, area, kit } = await field();
    await sampler.post('soilAreas/archive', { id: area._id });
    expect(await sampler.refusal('samples/start', { areaId: area._id })).toBe('409 area_archived');
    expect((await sampler.post(FINISH, finishPayload(area, kit))).code).toBe(3);
  });

  test('the type and the package can be corrected', async () => {
    const [owner, { _id: sampleId }] = [await demo.as('owner'), await finishedSample(demo)];
    const update = { sampleId, tracingstatus: 'Monitoring', sampleType: 'MAS_VEGETABLE' };
    expect(await owner.refusal('samples/update-sample-info', update)).toBe('400 invalid_input');
    const reply = await owner.post('samples/update-sample-info', {
      ...update,
      vegetableType: 'Leaf',
    });
    expect(reply).toMatchObject({
      success: true,
      sample: { tracingStatus: 'MONITORING', sampleType: 'MAS_VEGETABLE', vegetableType: 'Leaf' },
    });

    expect((await owner.post('samples/sample-package', { sampleId })).package).toBe(null);
    const [offered] = (await owner.get('package/get-by-client')).packages;
    await owner.post('samples/set-package', { sampleId, pckageId: offered._id });
    expect((await owner.post('samples/sample-package', { sampleId })).package).toEqual(offered);
  });

  test('permissions force soil and withhold shipping', async () => {
    const [advisor, { area, kit }] = [await demo.as('advisor'), await field()];
    const permissions = ['sampling_hide_sample_type', 'sampling_hide_guide'];
    const { database } = demo.services;
    await database.update(users).set({ permissions }).where(eq(users.id, advisor.user.userId));
    const plant = { sampleType: 'MAS_VEGETABLE', vegetableType: 'Root' };
    const { sample } = await advisor.post(FINISH, finishPayload(area, kit, plant));
    expect(sample).toMatchObject({ sampleType: 'CLASSIC', vegetableType: null });
    expect(await advisor.refusal('seller/new-shipment', shipment(sample))).toBe('403 forbidden');
  });
});

test('a sample from a phone whose clock was reset is dated on arrival, says so and can be corrected', async () => {
  const sampler = await demo.as('sampler');
  const reset = '1970-01-01T00:20:00.000Z';
  const subsamples = [{ ...INSIDE, date: reset }];
  const sample = await finishedSample(demo, { dateTaken: reset, endDate: reset, subsamples });
  expect(JSON.stringify(sample)).not.toContain('1970-01');
  expect(localDay(new Date(sample.dateTaken))).toBe(localDay());
  const { events } = await sampler.get(`samples/custody/${sample._id}`);
  expect(events.at(-1)).toMatchObject({ action: 'date_replaced', reason: '1970-01-01' });

  const correct = (dateTaken) =>
    sampler.request('POST', 'samples/update-sample-info', { sampleId: sample._id, dateTaken });
  expect(JSON.stringify((await correct(reset)).body)).toContain('too_long_ago');
  const lastWeek = `${addDays(localDay(), -7)}T12:00:00.000Z`;
  expect((await correct(lastWeek)).body.sample.dateTaken).toBe(lastWeek);
});
