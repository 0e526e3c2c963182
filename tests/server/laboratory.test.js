import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { samples } from '../../src/server/platform/db/schema';
import {
  finishedSample,
  MEASUREMENT,
  publishedSample,
  receivedSample,
  uploadPhoto,
} from '../support/field-work';
import { resultOf, valuatedSample, valuationWith } from '../support/lab-work';
import { fetchPdfPages } from '../support/pdf';
import { useServer } from '../support/server';

const server = useServer();

const ACTIONS = {
  receive: (sample) => ['lab/receive', { code: sample.container.code }],
  reject: ({ _id }) => ['lab/reject', { sampleId: _id, reason: 'Leaked' }],
  measure: ({ _id }) => ['lab/save-measure', { sampleId: _id, ...MEASUREMENT }],
  publishMeasure: ({ _id }) => ['lab/publish', { sampleId: _id, stage: 'measure' }],
  valuate: ({ _id }) => ['lab/save-valuation', { sampleId: _id, ...valuationWith() }],
  publishValuation: ({ _id }) => ['lab/publish', { sampleId: _id, stage: 'valuation' }],
  correctMeasure: ({ _id }) => ['lab/correct', { sampleId: _id, stage: 'measure', reason: 'Typo' }],
  correctValuation: ({ _id }) => [
    'lab/correct',
    { sampleId: _id, stage: 'valuation', reason: 'Typo' },
  ],
  discard: ({ _id }) => ['lab/discard-correction', { sampleId: _id, stage: 'measure' }],
};
const MEASURED = ['receive', 'measure', 'publishMeasure'];

/** Each state: how it is reached, and the status that each allowed action leaves. */
const STATES = [
  ['VALIDATED', [], { receive: 'RECEIVED', reject: 'REJECTED' }],
  ['SENT', [], { receive: 'RECEIVED', reject: 'REJECTED' }],
  ['RECEIVED', ['receive'], { measure: 'MEASURING', reject: 'REJECTED' }],
  [
    'MEASURING',
    ['receive', 'measure'],
    { measure: 'MEASURING', publishMeasure: 'MEASURED', reject: 'REJECTED' },
  ],
  ['MEASURED', MEASURED, { valuate: 'VALUATING', correctMeasure: 'MEASURED' }],
  ['MEASURED, monitoring', MEASURED, { correctMeasure: 'MEASURED' }],
  [
    'MEASURED, being corrected',
    [...MEASURED, 'correctMeasure'],
    { measure: 'MEASURED', publishMeasure: 'MEASURED', valuate: 'VALUATING', discard: 'MEASURED' },
  ],
  [
    'VALUATING',
    [...MEASURED, 'valuate'],
    { valuate: 'VALUATING', publishValuation: 'VALUATED', correctMeasure: 'VALUATING' },
  ],
  [
    'VALUATED',
    [...MEASURED, 'valuate', 'publishValuation'],
    { correctMeasure: 'VALUATED', correctValuation: 'VALUATED' },
  ],
  ['REJECTED on arrival', ['reject'], {}],
  ['REJECTED with a draft', ['receive', 'measure', 'reject'], {}],
];

test.each(STATES)('a sample that is %s allows only its own steps', async (state, path, allowed) => {
  const lab = await server.as('lab');
  async function prepared() {
    const tracingStatus = state.includes('monitoring') ? 'MONITORING' : 'INITIAL';
    const sample = await finishedSample(server, { tracingStatus });
    if (state === 'SENT') {
      const { database } = server.services;
      await database.update(samples).set({ status: 'SENT' }).where(eq(samples.id, sample._id));
    }
    for (const step of path) await lab.post(...ACTIONS[step](sample));
    return sample;
  }

  const untouched = await prepared();
  const before = await lab.get(`lab/worksheet/${untouched._id}`);
  expect(state).toContain(before.sample.status);
  for (const action of Object.keys(ACTIONS).filter((name) => !allowed[name])) {
    expect(await lab.refusal(...ACTIONS[action](untouched)), action).toMatch(/^409 /);
  }
  expect(await lab.get(`lab/worksheet/${untouched._id}`)).toEqual(before);

  for (const [index, [action, status]] of Object.entries(allowed).entries()) {
    const sample = index === 0 ? untouched : await prepared();
    expect((await lab.post(...ACTIONS[action](sample))).sample.status, action).toBe(status);
  }
});

test('only a laboratory’s own people act, and only its manager publishes and corrects', async () => {
  const sample = await receivedSample(server);
  const [owner, technician, admin] = await Promise.all(
    ['owner', 'technician', 'admin'].map(server.as),
  );
  for (const action of Object.values(ACTIONS)) {
    expect(await owner.refusal(...action(sample))).toBe('403 forbidden');
  }
  expect(await owner.refusal(`lab/worksheet/${sample._id}`)).toBe('403 forbidden');
  for (const name of ['publishMeasure', 'correctMeasure', 'discard']) {
    expect(await technician.refusal(...ACTIONS[name](sample))).toBe('403 forbidden');
  }

  const client = (await server.as('neighbour')).user.commercialOrganizationId;
  const list = await admin.post('samples/get-samples-by-status', { client, status: 'MEASURED' });
  const lab = await server.as('lab');
  for (const action of Object.values(ACTIONS)) {
    expect(await lab.refusal(...action(list.samples[0]))).toMatch(/^404 /);
  }
});

test('two scans of one kit at once receive it once', async () => {
  const scan = ACTIONS.receive(await finishedSample(server));
  const lab = await server.as('lab');
  const outcomes = await Promise.all([lab.refusal(...scan), lab.refusal(...scan)]);
  expect(outcomes.sort()).toEqual(['200 undefined', '409 already_received']);
});

test('the queue finds a sample at each stage, and counts it', async () => {
  const lab = await server.as('lab');
  const sample = await finishedSample(server, { name: 'Cañada queue' });
  async function stages() {
    const found = [];
    for (const stage of ['expected', 'measure', 'valuation', 'correction', 'done']) {
      const queue = await lab.post('lab/queue', { stage, search: 'CANADA QUEUE' });
      if (queue.samples.length > 0) found.push(stage);
    }
    return found.join();
  }
  const seen = [await stages()];
  const before = await lab.get('lab/queue-counts');
  for (const step of [...MEASURED, 'valuate', 'publishValuation', 'correctMeasure']) {
    await lab.post(...ACTIONS[step](sample));
    seen.push(await stages());
  }
  expect(seen.join(' ')).toBe('expected measure measure valuation valuation done correction,done');
  expect(await lab.get('lab/queue-counts')).toEqual({
    ...before,
    expected: before.expected - 1,
    correction: before.correction + 1,
    done: before.done + 1,
  });
});

test('a rejection marks the area, unless it has been sampled again', async () => {
  const [lab, owner] = [await server.as('lab'), await server.as('owner')];
  const first = await receivedSample(server, { dateTaken: '2026-01-05T10:00:00Z' });
  const area = { _id: first.soilArea._id, client: first.client._id };
  const second = await receivedSample(server, { area });
  const areaStatus = async () => (await owner.get(`soilAreas/${area._id}`)).soilArea.status;

  expect(await lab.refusal('lab/reject', { sampleId: first._id, reason: ' ' })).toBe(
    '400 invalid_input',
  );
  await lab.post(...ACTIONS.reject(first));
  expect(await areaStatus()).toBe('COMPLETED');
  await lab.post(...ACTIONS.reject(second));
  expect(await areaStatus()).toBe('NOT_VALID');
  const { folios } = await owner.post('samples/get-analysis', { area: area._id });
  expect(folios).toMatchObject([{ status: 'REJECTED', rejectedCount: 2, publishedCount: 0 }]);
});

test.each([
  [{ pCTests: { ph: 71 } }, 'pCTests.ph'],
  [
    { microbiological: { threats: [{ name: 'A', concentration: -1 }] } },
    'microbiological.threats.0.concentration',
  ],
  [
    { microbiological: { threats: [{ name: 'Á' }], notDetecteds: [{ name: 'a' }] } },
    'microbiological.notDetecteds.0.name',
  ],
  [
    { nutritionTests: { potasium: [{ name: 'A', isControl: false }] } },
    'nutritionTests.potasium.0.isControl',
  ],
  [
    {
      biostimulationTests: {
        AIA: [
          {
            name: 'A',
            mo: 'fungi',
            dataChart: {
              data: [
                { time: 1, ppm: 1 },
                { time: 1, ppm: 2 },
              ],
            },
          },
        ],
      },
    },
    'biostimulationTests.AIA.0.dataChart.data.1.time',
  ],
])('%j is refused at %s', async (values, path) => {
  const call = /^(pC|micro)/.test(path) ? 'lab/save-measure' : 'lab/save-valuation';
  const lab = await server.as('lab');
  const { status, body } = await lab.request('POST', call, {
    sampleId: crypto.randomUUID(),
    ...values,
  });
  expect([status, body.fields.map((field) => field.path)]).toEqual([400, [path]]);
});

test('a blank stage, or one of controls alone, cannot be published', async () => {
  const lab = await server.as('lab');
  const sample = await receivedSample(server);
  await lab.post('lab/save-measure', { sampleId: sample._id });
  expect(await lab.refusal(...ACTIONS.publishMeasure(sample))).toBe('409 nothing_to_publish');
  for (const step of ['measure', 'publishMeasure']) await lab.post(...ACTIONS[step](sample));
  const nutritionTests = { phosphorus: [{ name: 'Water' }] };
  await lab.post('lab/save-valuation', { sampleId: sample._id, nutritionTests });
  expect(await lab.refusal(...ACTIONS.publishValuation(sample))).toBe('409 nothing_to_publish');
});

describe('nothing unpublished leaves the laboratory', () => {
  /** All that a user can read about a sample, its PDF included. */
  async function everythingSeenBy(account, sample) {
    const api = await server.as(account);
    const results = await resultOf(api, sample, '?asOf=2199-01-01');
    return JSON.stringify([
      results,
      results.url && (await fetchPdfPages(results.url)),
      await api.get(`samples/${sample._id}`),
      await api.get(`samples/custody/${sample._id}`),
      await api.get(`soilAreas/profile/${sample.soilArea._id}`),
    ]);
  }

  test('a draft measurement', async () => {
    const sample = await receivedSample(server);
    const microbiological = { threats: [{ name: 'Secretus' }] };
    await (
      await server.as('lab')
    ).post('lab/save-measure', { sampleId: sample._id, microbiological });
    expect(await everythingSeenBy('owner', sample)).not.toContain('Secretus');
    expect(await everythingSeenBy('admin', sample)).not.toContain('Secretus');
  });

  test('a draft valuation and its images', async () => {
    const [lab, technician, owner] = await Promise.all(
      ['lab', 'technician', 'owner'].map(server.as),
    );
    const sample = await publishedSample(server);
    const image = await uploadPhoto(technician);
    const values = { sampleId: sample._id, ...valuationWith(image) };
    expect(await lab.refusal('lab/save-valuation', values)).toBe('404 not_found');
    await technician.post('lab/save-valuation', values);
    await lab.post('lab/save-valuation', values);

    const seen = await everythingSeenBy('owner', sample);
    for (const secret of ['F-7', image]) expect(seen).not.toContain(secret);
    expect(await owner.refusal(image)).toBe('403 forbidden');
    const { soilArea, client } = sample;
    const borrowed = finishedSample(server, {
      area: { _id: soilArea._id, client: client._id },
      qr: image,
    });
    await expect(borrowed).rejects.toThrow('not_found');

    await lab.post(...ACTIONS.publishValuation(sample));
    const { valuation } = await resultOf(owner, sample);
    expect((await fetch(valuation.regionalized[0].image)).status).toBe(200);
  });

  test('a correction, until it is published; then the old revision stays reachable', async () => {
    const [lab, owner] = [await server.as('lab'), await server.as('owner')];
    const sample = await publishedSample(server);
    const stage = { sampleId: sample._id, stage: 'measure' };
    await lab.post('lab/correct', { ...stage, reason: 'Secret slip' });
    expect((await lab.get(`lab/worksheet/${sample._id}`)).measurement).toMatchObject({
      ...MEASUREMENT,
      revision: 2,
      publishedAt: null,
    });
    await lab.post('lab/save-measure', { sampleId: sample._id, pCTests: { ph: 6.125 } });
    expect(await everythingSeenBy('owner', sample)).not.toMatch(/Secret slip|:6\.125|correction_/);

    await lab.post('lab/publish', stage);
    const { measure, replaced } = await resultOf(owner, sample);
    expect(measure).toMatchObject({
      revision: 2,
      correctionReason: 'Secret slip',
      pCTests: { ph: 6.125 },
    });
    const old = await resultOf(owner, sample, `?asOf=${replaced[0].asOf}`);
    expect(old.measure).toMatchObject({ revision: 1, pCTests: { ph: 7.6 } });
    const oldPdf = (await fetchPdfPages(old.url)).join(' ');
    expect(oldPdf).toContain('pH 7.6 6 to 7 Alkaline');
    expect(oldPdf).toContain('This revision has been replaced');
  });
});

test('a valuation’s correction starts as a copy, and can be discarded', async () => {
  const lab = await server.as('lab');
  const sample = await valuatedSample(server, { image: await uploadPhoto(lab) });
  const sheet = async () => (await lab.get(`lab/worksheet/${sample._id}`)).valuation;
  const published = await sheet();
  await lab.post(...ACTIONS.correctValuation(sample));
  expect(await sheet()).toEqual({
    ...published,
    revision: 2,
    correctionReason: 'Typo',
    publishedAt: null,
  });
  await lab.post('lab/discard-correction', { sampleId: sample._id, stage: 'valuation' });
  expect(await sheet()).toEqual(published);
});

test('the chain of custody names who did what, for those who may see the sample', async () => {
  const path = `samples/custody/${(await valuatedSample(server))._id}`;
  const { events } = await (await server.as('worker')).get(path);
  expect(events.slice(-6).map(({ status, actor }) => `${status} ${actor.role}`)).toEqual([
    'VALIDATED SAMPLER_EDAFO',
    ...['RECEIVED', 'MEASURING', 'MEASURED', 'VALUATING', 'VALUATED'].map(
      (s) => `${s} LAB_MANAGER`,
    ),
  ]);
  expect(await (await server.as('neighbour')).refusal(path)).toBe('404 not_found');
});

describe('the catalogue', () => {
  const PYTHIUM = {
    name: 'Pythium',
    moType: 'fungi',
    isThreat: true,
    unit: 'CFU/g',
    low: 10,
    high: 100,
  };

  test('rates what is saved from then on, and leaves published levels alone', async () => {
    const lab = await server.as('lab');
    const { organism } = await lab.post('lab/create-organism', PYTHIUM);
    const threats = [{ name: 'Pythium', concentration: 50 }];
    const measurement = { pCTests: { ph: 7.6 }, microbiological: { threats } };
    const earlier = await publishedSample(server, { measurement });
    await lab.post('lab/update-organism', { ...organism, high: 20 });
    await lab.post('lab/save-soil-ranges', { ph: { low: 6, high: 8 } });
    const later = await publishedSample(server, { measurement });

    async function levels(sample) {
      const { pCTests, microbiological } = (await resultOf(lab, sample)).measure;
      const [{ interpretation, umc }] = microbiological.threats;
      return [pCTests.details.ph.level, interpretation, umc];
    }
    expect(await levels(earlier)).toEqual(['high', 'medium', 'CFU/g']);
    expect(await levels(later)).toEqual(['medium', 'high', 'CFU/g']);

    expect(await lab.refusal('lab/create-organism', { ...PYTHIUM, name: 'PYTHIUM' })).toBe(
      '400 invalid_input',
    );
    await lab.post('lab/archive-organism', { _id: organism._id });
    expect(JSON.stringify(await lab.get('lab/catalogue'))).not.toContain('Pythium');
    await lab.post('lab/create-organism', PYTHIUM);
  });

  test('belongs to one laboratory, even for an administrator', async () => {
    const [lab, technician, admin] = await Promise.all(
      ['lab', 'technician', 'admin'].map(server.as),
    );
    const own = await lab.get('lab/catalogue');
    const { laboratories } = await admin.get('lab/catalogue');
    const laboratoryId = laboratories.find(({ _id }) => _id !== own.laboratoryId)._id;
    const foreign = { ...PYTHIUM, name: 'Elsewhere', laboratoryId };
    const { organism } = await admin.post('lab/create-organism', foreign);

    const sheet = await admin.get(`lab/worksheet/${(await receivedSample(server))._id}`);
    expect(sheet.organisms).toEqual(own.organisms);
    expect(await lab.refusal(`lab/catalogue?laboratoryId=${laboratoryId}`)).toBe('404 not_found');
    for (const call of ['update-organism', 'archive-organism']) {
      expect(await lab.refusal(`lab/${call}`, organism)).toBe('404 not_found');
    }
    expect(await lab.refusal('lab/create-organism', foreign)).toBe('404 not_found');
    expect(await admin.refusal('lab/create-organism', PYTHIUM)).toBe('400 invalid_input');
    expect(await technician.refusal('lab/create-organism', PYTHIUM)).toBe('403 forbidden');
    expect(await lab.refusal('lab/save-soil-ranges', { ph: { low: 7, high: 6 } })).toBe(
      '400 invalid_input',
    );
  });
});

test("whoever has not seen a colleague's save can neither replace nor publish it", async () => {
  const [lab, technician] = [await server.as('lab'), await server.as('technician')];
  const { _id: sampleId } = await receivedSample(server);
  const entry = (ph, saves) => ['lab/save-measure', { sampleId, pCTests: { ph }, saves }];
  const publish = (saves) => ['lab/publish', { sampleId, stage: 'measure', saves }];
  expect((await technician.post(...entry(6.1, 0))).saves).toBe(1);
  expect(await lab.refusal(...entry(7.2, 0))).toBe('409 edit_conflict');
  const { measurement } = await lab.get(`lab/worksheet/${sampleId}`);
  expect(measurement).toMatchObject({ saves: 1, pCTests: { ph: 6.1 } });

  await technician.post(...entry(6.3, undefined));
  expect(await lab.refusal(...publish(1))).toBe('409 edit_conflict');
  await lab.post(...publish(2));

  const valuation = ['lab/save-valuation', { sampleId, ...valuationWith(), saves: 0 }];
  await technician.post(...valuation);
  expect(await lab.refusal(...valuation)).toBe('409 edit_conflict');
});
