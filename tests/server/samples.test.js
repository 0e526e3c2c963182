import { describe, expect, test } from 'vitest';
import { packages } from '../../src/server/platform/db/schema';
import { finishedSample, publishedSample, unusedKit } from '../support/field-work';
import { fetchPdfPages } from '../support/pdf';
import { useServer } from '../support/server';

const demo = useServer();
const REGISTER = 'samples/createSimpleSample';
const idsOf = ({ samples }) => samples.map(({ _id }) => _id);

async function registration(changes) {
  const [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  const samplePhotos = [{ folio: await unusedKit(sampler, client) }];
  const common = { fieldName: 'Túnel', notes: 'Moist', tracingStatus: 'INITIAL' };
  return { ...common, client, samplePhotos, sampleType: 'CLASSIC', ...changes };
}

describe('without geolocation', () => {
  test.each([
    ['CLASSIC', {}],
    ['MAS_VEGETABLE', { vegetableType: 'Root' }],
    ['VEGETABLE', { vegetableType: 'Leaf', cropName: 'tomato' }],
    ['COMPOST', { composition: 'SOLID' }],
    ['SUBSTRATUM', { brandName: 'Coir' }],
    ['PRODUCT', { composition: 'LIQUID', brandName: 'B', activeIngredient: 'A', usedFor: 'U' }],
  ])('%s needs its own fields, and keeps them', async (sampleType, needed) => {
    const sampler = await demo.as('sampler');
    const input = await registration({ sampleType, ...needed });
    for (const path of ['fieldName', 'notes', 'tracingStatus', ...Object.keys(needed)]) {
      const { body } = await sampler.request('POST', REGISTER, { ...input, [path]: '' });
      expect(body.fields).toEqual([{ path, reason: 'required' }]);
    }
    const { cropName, ...kept } = needed;
    const { code, sample } = await sampler.post(REGISTER, input);
    expect(code).toBe(3);
    expect(sample).toMatchObject({ ...kept, sampleType, status: 'VALIDATED', soilArea: null });
    expect(sample.cropCycle?.crop.cropName).toBe(cropName);
  });

  test('a bad kit is code 0 and a used one code 1, and neither leaves anything', async () => {
    const [sampler, input] = [await demo.as('sampler'), await registration()];
    const withKits = (...samplePhotos) => sampler.post(REGISTER, { ...input, samplePhotos });
    expect((await withKits()).code).toBe(0);
    expect((await withKits(...input.samplePhotos, { folio: '12' })).code).toBe(0);
    const replies = await Promise.all([1, 2].map(() => sampler.post(REGISTER, input)));
    expect(replies.map(({ code }) => code).sort()).toEqual([1, 3]);
  });

  test('samples without an advisor get codes that the laboratory can receive', async () => {
    const [sampler, seller] = [await demo.as('sampler'), await demo.as('seller')];
    expect((await sampler.post('samples/check-sampler-permission-advisor')).code).toBe(1);
    expect((await seller.post('samples/check-sampler-permission-advisor')).code).toBe(0);
    const bags = ['North', 'South'].map((name) => ({ name, cropName: 'corn' }));
    const input = { client: await demo.farmId(), postalCode: 37670, samples: bags };
    const path = 'samples/createAdvisorSample';
    expect(await seller.refusal(path, input)).toBe('403 forbidden');
    expect(await sampler.refusal(path, { ...input, samples: [] })).toBe('400 invalid_input');

    const lab = await demo.as('lab');
    const { samples } = await sampler.post(path, input);
    expect(samples.map(({ name }) => name)).toEqual(['North', 'South']);
    for (const { _id, container } of samples) {
      const { sample } = await lab.post('lab/receive', { code: container.code });
      expect(sample).toMatchObject({ _id, status: 'RECEIVED', postalCode: '37670' });
    }
  });
});

test('each list finds a sample, and none shows it to another farm', async () => {
  const [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  const done = await publishedSample(demo, { name: 'Peñón' });
  const area = { _id: done.soilArea._id, client };
  const next = await finishedSample(demo, { area });
  const loose = (await sampler.post(REGISTER, await registration({ fieldName: 'Almácigo' })))
    .sample;
  const filtered = async (filter) =>
    idsOf(await sampler.post('samples/get-samples-by-status', { client, page: 0, ...filter }));
  const listed = async (path, api = sampler) => idsOf(await api.get(`samples/${path}`));

  expect((await filtered({ status: 'ALL' })).slice(0, 3)).toEqual([loose._id, next._id, done._id]);
  expect(await filtered({ areaId: area._id, status: 'ANALYZED' })).toEqual([done._id]);
  expect(await filtered({ folio: done.folioAnalysis })).toContain(done._id);
  expect(await filtered({ folio: done.folioAnalysis })).not.toContain(next._id);
  expect(await filtered({ search: 'penon' })).toEqual([next._id, done._id]);
  expect(await filtered({ search: 'ALMACIGO' })).toEqual([loose._id]);
  expect(await filtered({ search: next.container.code })).toEqual([next._id]);

  const ofKit = `get-all-samples-from-kit/INITIAL/${done.container.code}`;
  expect(await listed(ofKit)).toEqual([done._id]);
  expect(await listed(ofKit.replace('INITIAL', 'MONITORING'))).toEqual([]);
  expect(await listed(`get-samples-by-area/${area._id}`)).toEqual([next._id, done._id]);
  expect(await listed(`get-samples-analized/${area._id}`)).toEqual([done._id]);
  expect(await listed(`get-samples-analized/${client}`)).toContain(done._id);
  expect(await listed('get-all-samples-from-user')).toContain(done._id);
  expect(await listed('get-all-samples-from-user', await demo.as('manager'))).not.toContain(
    done._id,
  );

  const neighbour = await demo.as('neighbour');
  expect(await listed(ofKit, neighbour)).toEqual([]);
  expect(await listed('get-all-samples-from-user', neighbour)).not.toContain(done._id);
  expect(idsOf(await neighbour.post('samples/get-samples-by-ids', { ids: [done._id] }))).toEqual(
    [],
  );
  for (const path of [
    done._id,
    `get-samples-by-area/${area._id}`,
    `get-samples-analized/${client}`,
  ]) {
    expect(await neighbour.refusal(`samples/${path}`)).toBe('404 not_found');
  }
});

test("a laboratory cannot list by a client, although it has that client's samples", async () => {
  const [lab, client] = [await demo.as('lab'), await demo.farmId()];
  const { samples } = await lab.post('samples/get-samples-by-status', { status: 'VALUATED' });
  expect(samples.map((sample) => sample.client._id)).toContain(client);
  expect(await lab.refusal('samples/get-samples-by-status', { client })).toBe('404 not_found');
});

test('a shipment is all or nothing, and has a packing list for each laboratory', async () => {
  const [sampler, clientId] = [await demo.as('sampler'), await demo.farmId()];
  const elsewhere = (
    await (await demo.as('neighbour')).get('samples/get-all-samples-from-user')
  ).samples.find(({ laboratory }) => laboratory).laboratory;
  const distributorId = sampler.user.distributionOrganizationId;
  const [{ id: packageEDAFO }] = await demo.services.database
    .insert(packages)
    .values({ name: 'Nematodes', distributorId, laboratoryId: elsewhere._id })
    .returning();
  const near = await finishedSample(demo, { name: 'Near' });
  const far = await finishedSample(demo, { name: 'Far', packageEDAFO });
  const request = (...samples) => ({
    clientId,
    postalCode: '37670',
    kitType: 'HYBRID',
    kits: samples.length,
    content: samples.map(({ name, container }) => ({
      name,
      code: container.code,
      sampleType: 'Inicial',
    })),
  });

  const spoilt = request(near, await publishedSample(demo));
  expect(await sampler.refusal('seller/new-shipment', spoilt)).toBe('409 wrong_status');
  const { shipment } = await sampler.post('seller/new-shipment', request(near, far));
  expect(shipment.samples.map(({ status }) => status)).toEqual(['SENT', 'SENT']);

  const { shipments } = await (await demo.as('worker')).post('seller/shipments', { clientId });
  expect(shipments[0]._id).toBe(shipment._id);
  const [first, second] = await fetchPdfPages(shipments[0].url);
  for (const text of [
    'Near',
    near.laboratory.name,
    '37670',
    'Hybrid',
    '1 of 2',
    shipment.reference,
  ]) {
    expect(first).toContain(text);
  }
  expect(first).not.toContain('Far ');
  expect(second).toContain(elsewhere.name);

  const path = `seller/shipments/${shipment._id}`;
  const inSpanish = await sampler.get(path, { 'accept-language': 'es' });
  expect((await fetchPdfPages(inSpanish.shipment.url))[0]).toContain('Guía de envío');
  expect(await (await demo.as('neighbour')).refusal(path)).toBe('404 not_found');
});

describe('kits', () => {
  const usable = async (account, code) =>
    (await (await demo.as(account)).post('containers/codes', { search: code })).containers.length >
    0;

  test('go from a laboratory to a distributor and on to a farm', async () => {
    const [lab, general] = [await demo.as('lab'), await demo.as('general')];
    const [distributor, farm] = [general.user.distributionOrganizationId, await demo.farmId()];
    const { codes } = await lab.post('kits/generate', { count: 3, kitType: 'QPCR' });
    expect(new Set(codes).size).toBe(3);
    expect((await lab.post('kits/pick', { holder: 'none', count: 2 })).codes).toEqual(
      codes.slice(0, 2),
    );
    expect(await general.refusal('kits/hand-over', { codes })).toBe('404 kit_invalid');
    expect(await usable('sampler', codes[0])).toBe(false);

    const { holders } = await lab.post('kits/holders', { search: 'bajio' });
    expect(holders.map(({ _id }) => _id)).toEqual([distributor]);
    await lab.post('kits/hand-over', { codes, holder: distributor });
    expect([await usable('sampler', codes[0]), await usable('owner', codes[0])]).toEqual([
      true,
      false,
    ]);

    const heldByFarm = async () =>
      (await general.post('kits/stock')).stock.find(({ holder }) => holder._id === farm);
    const before = await heldByFarm();
    await general.post('kits/hand-over', { codes, holder: farm });
    await general.post('kits/void', { codes: [codes[2]], reason: 'Torn' });
    expect(await heldByFarm()).toEqual({
      ...before,
      available: before.available + 2,
      void: before.void + 1,
    });
    expect([await usable('owner', codes[0]), await usable('owner', codes[2])]).toEqual([
      true,
      false,
    ]);
    expect(
      (await general.post('kits/list', { status: 'void', search: codes[2] })).kits,
    ).toMatchObject([{ kitType: 'QPCR', voidReason: 'Torn', holder: { _id: farm } }]);

    expect(await general.refusal('kits/hand-over', { codes })).toBe('409 wrong_status');
    expect(await general.refusal('kits/labels', { codes })).toBe('404 kit_invalid');
    const voided = await registration({ samplePhotos: [{ folio: codes[2] }] });
    expect((await general.post(REGISTER, voided)).code).toBe(0);
  });

  test('are imported once, and only into hands that the caller serves', async () => {
    const [general, neighbour] = [await demo.as('general'), await demo.as('neighbour')];
    const [fresh, foreign] = ['00000000000042', await unusedKit(neighbour)];
    const { body } = await general.request('POST', 'kits/import', { codes: [fresh, '1.23E+13'] });
    expect(body.fields).toEqual([{ path: 'codes.1', reason: 'not_allowed' }]);
    const reply = await general.post('kits/import', { codes: [fresh, foreign] });
    expect(reply).toEqual({ codes: [fresh], existing: [foreign] });
    expect([await usable('sampler', fresh), await usable('sampler', foreign)]).toEqual([
      true,
      false,
    ]);

    const { commercialOrganizationId: holder } = neighbour.user;
    expect(await general.refusal('kits/generate', { count: 1, holder })).toBe('404 not_found');
    expect(await general.refusal('kits/labels', { codes: [foreign] })).toBe('404 kit_invalid');
    const sampler = await demo.as('sampler');
    expect(await sampler.refusal('kits/generate', { count: 1 })).toBe('403 forbidden');
  });

  test('the largest batch prints on twenty sheets', async () => {
    const admin = await demo.as('admin');
    const { codes } = await admin.post('kits/generate', { count: 480 });
    const pages = await fetchPdfPages((await admin.post('kits/labels', { codes })).url);
    expect(pages.length).toBe(20);
    expect(pages[19].replaceAll(' ', '')).toContain(codes[479]);
  });
});
