import { describe, expect, test } from 'vitest';
import { plantedArea, publishedSample, receivedSample } from '../support/field-work';
import { resultOf } from '../support/lab-work';
import { storedLatest } from '../support/latest';
import { fetchPdfPages } from '../support/pdf';
import { useServer } from '../support/server';

const demo = useServer();
const FUSARIUM = 'Fusarium oxysporum';
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const newArea = async (name) => plantedArea(await demo.as('sampler'), await demo.farmId(), name);

async function published(readings, { depth, ...options } = {}) {
  const lab = await demo.as('lab');
  const { _id: sampleId } = await receivedSample(demo, options);
  await lab.post('lab/save-readings', { sampleId, readings, depth });
  return (await lab.post('lab/publish', { sampleId, stage: 'measure' })).sample;
}

const readingsOf = async (sample) =>
  (await resultOf(await demo.as('owner'), sample)).measure.readings;

test('each reading is compared with the last of its own series, through corrections', async () => {
  const [lab, area] = [await demo.as('lab'), await newArea()];
  const [topsoil, subsoil] = [
    { top: 0, bottom: 20 },
    { top: 20, bottom: 40 },
  ];
  const on = (days, depth) => ({ area, depth, dateTaken: daysAgo(days) });
  const first = await published(
    [
      { test: FUSARIUM, value: 1000 },
      { test: 'p', value: '12,0' },
    ],
    on(90, topsoil),
  );
  await published([{ test: 'ph', value: 6.5 }], on(60, topsoil));
  const deep = await published([{ test: FUSARIUM, value: 5 }], on(45, subsoil));
  const last = await published(
    [
      { test: FUSARIUM, value: '1.8x10^5', unit: 'Copias/g' },
      { test: 'p', value: 40, method: 'Bray 1' },
    ],
    on(30, topsoil),
  );

  expect((await resultOf(lab, deep)).measure).toMatchObject({
    previous: null,
    readings: [{ previous: null }],
  });
  expect(await readingsOf(first)).toMatchObject([
    {},
    { digits: '12.0', method: 'olsen', level: 'medium', low: 10 },
  ]);
  expect(await readingsOf(last)).toMatchObject([
    { digits: '1.8e5', level: 'high', change: 'up', previous: { value: 1000 } },
    { level: null, previous: null },
  ]);
  const others = [
    `${FUSARIUM} 5 low null`,
    'p 12 medium null',
    'p 40 null null',
    'ph 6.5 medium null',
  ];
  expect(await storedLatest(demo, area._id)).toEqual([`${FUSARIUM} 180000 high up`, ...others]);

  const stage = { sampleId: last._id, stage: 'measure' };
  await lab.post('lab/correct', { ...stage, reason: 'Another sample’s plate' });
  await lab.post('lab/save-readings', {
    ...stage,
    readings: [{ test: 'p', value: 40, method: 'bray1' }],
  });
  expect(await storedLatest(demo, area._id), 'a draft changes nothing').toContain(
    `${FUSARIUM} 180000 high up`,
  );
  await lab.post('lab/publish', stage);
  expect(await storedLatest(demo, area._id)).toEqual([`${FUSARIUM} 1000 medium null`, ...others]);
});

test('a draft follows its range until it is published, and is seen by nobody else', async () => {
  const [lab, owner] = [await demo.as('lab'), await demo.as('owner')];
  const boron = { test: 'b', kind: 'property', unit: 'mg/kg', low: 1, high: 3 };
  const [listed] = (await lab.post('lab/add-tests', { tests: [boron] })).tests;
  const sample = await receivedSample(demo);
  const { _id: sampleId, soilArea } = sample;
  await lab.post('lab/save-readings', { sampleId, readings: [{ test: 'b', value: 2 }] });
  const drafted = async () =>
    (await lab.get(`lab/worksheet/${sampleId}`)).measurement.readings[0].level;
  expect(await drafted()).toBe('medium');
  expect((await owner.post('results/table', { areaId: soilArea._id })).rows).toEqual([]);
  expect((await owner.get(`soilAreas/profile/${soilArea._id}`)).results).toEqual([]);

  await lab.post('lab/update-test', {
    ...listed,
    cropRanges: [{ crop: sample.cropCycle.crop.cropName, high: 1.5 }],
  });
  expect(await drafted()).toBe('high');
  expect(await lab.refusal('lab/update-test', listed)).toBe('409 edit_conflict');
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  await lab.post('lab/archive-test', listed);
  expect(await readingsOf(sample)).toMatchObject([{ level: 'high', low: null, high: 1.5 }]);
});

test("a worksheet shows what the sample's package orders", async () => {
  const [general, lab] = [await demo.as('general'), await demo.as('lab')];
  const { laboratoryId } = await lab.get('lab/catalogue');
  const { tests } = await general.get(`admin/laboratory-tests?laboratoryId=${laboratoryId}`);
  expect(tests[0]).not.toHaveProperty('low');
  const testIds = tests.filter(({ test }) => ['p', 'k'].includes(test)).map(({ _id }) => _id);
  const made = await general.post('admin/add-package', { name: 'P and K', laboratoryId, testIds });
  await general.post('admin/update-package', {
    _id: made.package._id,
    name: 'Renamed',
    laboratoryId,
  });

  const ordered = await receivedSample(demo, {
    packageEDAFO: made.package._id,
    depthTop: 20,
    depth: 40,
  });
  expect(ordered).toMatchObject({ depthTop: 20, depth: 40 });
  expect((await lab.get(`lab/worksheet/${ordered._id}`)).orderedTests).toEqual(testIds);
  const plain = await lab.get(`lab/worksheet/${(await receivedSample(demo))._id}`);
  expect(plain.orderedTests).toHaveLength(tests.length);
});

test("the specification's call keeps the tests that it has no room for, and freezes no level", async () => {
  const lab = await demo.as('lab');
  const { _id: sampleId } = await receivedSample(demo);
  const readings = [
    { test: 'ph', value: 5.1, method: 'CaCl2' },
    { test: 'ph', value: 5.7, method: 'water' },
    { test: 'k', value: 200 },
    { test: FUSARIUM, value: 5e5 },
  ];
  await lab.post('lab/save-readings', { sampleId, readings });
  const sheet = async () => (await lab.get(`lab/worksheet/${sampleId}`)).measurement;
  const { pCTests, microbiological } = await sheet();
  expect([pCTests.ph, microbiological.threats[0].interpretation]).toEqual([5.7, 'high']);
  await lab.post('lab/save-measure', {
    sampleId,
    pCTests: { ...pCTests, ph: 5.9 },
    microbiological,
  });
  expect((await sheet()).readings).toMatchObject([
    { value: 5.9 },
    { value: 5e5, interpretation: '' },
    { value: 5.1 },
    { value: 200 },
  ]);
});

test.each([
  [[{ test: 'ph', value: 15 }], 'readings.0.value too_large'],
  [[{ test: 'clay', value: 140, unit: '%' }], 'readings.0.value too_large'],
  [[{ test: 'k', value: '<1,500' }], 'readings.0.value ambiguous_number'],
  [[{ test: 'k' }], 'readings.0.value required'],
  [[{ test: 'k', value: 5, digits: '50' }], 'readings.0.digits mismatch'],
  [[{ test: 'Nobody knows', value: 5 }], 'readings.0.test not_allowed'],
  [
    [
      { test: 'p', value: 5 },
      { test: 'P', value: 6, method: 'OLSEN' },
    ],
    'readings.1.test repeated',
  ],
])('%j is refused: %s', async (readings, fault) => {
  const [lab, { _id: sampleId }] = [await demo.as('lab'), await receivedSample(demo)];
  const { body } = await lab.request('POST', 'lab/save-readings', { sampleId, readings });
  expect(body.fields.map(({ path, reason }) => `${path} ${reason}`)).toEqual([fault]);
  expect((await lab.get(`lab/worksheet/${sampleId}`)).measurement).toBeNull();
});

test('the PDF has every digit, method and depth, and counts no beneficials where none were tested', async () => {
  const readings = [
    { test: FUSARIUM, value: 99_960 },
    { test: 'Pythium ultimum', value: '100400' },
    { test: 'p', value: '8.50' },
  ];
  const sample = await published(readings, { depth: { top: 20, bottom: 40 } });
  const { url } = await (
    await demo.as('owner')
  ).get(`strain/get-results-v2/${sample.folioAnalysis}`);
  const text = (await fetchPdfPages(url)).join(' ');
  for (const part of [
    '99,960 copies/g',
    '100,400',
    'Damping-off',
    'Olsen',
    '8.50 mg/kg',
    '20–40 cm',
  ])
    expect(text).toContain(part);
  expect(text).not.toContain('0 beneficial');
});

describe('history', () => {
  const rowsFor = ({ _id: areaId }, years) =>
    years.map((year) => ({
      areaId,
      date: `${year}-05-01`,
      values: [
        { test: 'ph', value: '6,10' },
        {
          test: 'Eelworm',
          value: (year - 2019) * 1000,
          unit: 'copies/g',
          isThreat: true,
          level: 'high',
        },
      ],
    }));

  async function bringIn(rows, more) {
    const input = { client: await demo.farmId(), source: 'Old laboratory', rows, ...more };
    return (await demo.as('advisor')).post('results/import-history', input);
  }
  const tableOf = async ({ _id: areaId }, more) =>
    (await (await demo.as('owner')).post('results/table', { areaId, ...more })).rows;

  test('starts a series, says where it came from, tells nobody, and doubles nothing', async () => {
    const [owner, area] = [await demo.as('owner'), await newArea('With a past')];
    const unread = async () => (await owner.get('notifications/state')).unread;
    const before = await unread();
    const rows = rowsFor(area, [2020, 2021]);
    expect(await owner.post('results/preview-history', { client: area.client, rows })).toEqual({
      count: 4,
      repeated: 0,
      differing: 0,
    });
    expect(await tableOf(area)).toEqual([]);
    const counts = (await Promise.all([bringIn(rows), bringIn(rows)])).map(({ count }) => count);
    expect([counts.sort(), await unread()]).toEqual([[0, 4], before]);
    expect(await tableOf(area, { test: 'eelworm', from: '2021-05-01' })).toMatchObject([
      {
        area: 'With a past',
        date: '2021-05-01',
        value: 2000,
        level: 'high',
        source: 'Old laboratory',
        isHistory: true,
      },
    ]);
    expect(await storedLatest(demo, area._id)).toEqual([
      'Eelworm 2000 high up',
      'ph 6.1 null steady',
    ]);

    const threats = [{ name: 'eelworm', concentration: 10, umc: 'Copies/g' }];
    const sample = await publishedSample(demo, {
      area,
      measurement: { microbiological: { threats } },
    });
    expect(await readingsOf(sample)).toMatchObject([
      { change: 'down', previous: { source: 'Old laboratory' } },
    ]);
    const seenByLaboratory = await (await demo.as('lab')).get(`soilAreas/profile/${area._id}`);
    expect(JSON.stringify(seenByLaboratory)).not.toContain('Old laboratory');
  });

  test('is taken back whole, except for what a later import held too', async () => {
    const [owner, area] = [await demo.as('owner'), await newArea()];
    const first = await bringIn(rowsFor(area, [2020, 2021]));
    await bringIn(rowsFor(area, [2020, 2021]));
    const second = await bringIn(rowsFor(area, [2021]));
    expect(await bringIn(rowsFor(area, [2022]), { importId: second.importId })).toMatchObject({
      count: 2,
    });
    expect(await owner.post('results/remove-history', first)).toEqual({ count: 2 });
    expect((await tableOf(area, { test: 'ph' })).map(({ date }) => date)).toEqual([
      '2022-05-01',
      '2021-05-01',
    ]);
    const { imports } = await owner.post('results/history-imports', { client: area.client });
    expect(imports[0]).toMatchObject({
      _id: second.importId,
      count: 4,
      areas: 1,
      from: '2021-05-01',
      to: '2022-05-01',
    });

    await owner.post('results/remove-history', second);
    expect([await tableOf(area), await storedLatest(demo, area._id)]).toEqual([[], []]);
    expect(await owner.refusal('results/remove-history', second)).toBe('404 not_found');
  });

  test("remembers a layout's answers for those who see the import, until it is taken back", async () => {
    const [owner, neighbour, area] = [
      await demo.as('owner'),
      await demo.as('neighbour'),
      await newArea(),
    ];
    const layout = (answer) => ({ signature: 'abc', answers: [{ about: 'unit:mo', answer }] });
    const layoutsOf = async (user, client) =>
      (await user.post('results/history-imports', { client })).layouts;
    await bringIn(rowsFor(area, [2020]), { layout: layout('%') });
    const second = await bringIn(rowsFor(area, [2021]), { layout: layout('g/kg') });
    expect(await layoutsOf(owner, area.client)).toEqual([layout('g/kg')]);
    expect(await layoutsOf(neighbour, neighbour.user.commercialOrganizationId)).toEqual([]);
    await owner.post('results/remove-history', second);
    expect(await layoutsOf(owner, area.client)).toEqual([layout('%')]);
  });

  test('keeps equal replicates, and counts a value that differs from the one that is there', async () => {
    const area = await newArea();
    const row = (value) => ({
      areaId: area._id,
      date: '2020-01-01',
      values: [{ test: 'clay', value, unit: '%' }],
    });
    expect(await bringIn([row(30), row(30), row(35)])).toMatchObject({ count: 3 });
    const inOtherUnit = { ...row(0), values: [{ test: 'clay', value: 300, unit: 'g/kg' }] };
    expect(await bringIn([row(30), inOtherUnit, row(36)])).toMatchObject({
      count: 1,
      repeated: 2,
      differing: 1,
    });
  });

  test("refuses a future day, an unknown name of no kind and another client's area, and stores none of the rest", async () => {
    const [advisor, area] = [await demo.as('advisor'), await newArea()];
    const neighbour = await demo.as('neighbour');
    const foreign = await plantedArea(neighbour, neighbour.user.commercialOrganizationId);
    const [good] = rowsFor(area, [2020]);
    const refusalOf = (row) =>
      advisor.refusal('results/import-history', {
        client: area.client,
        source: 'A',
        rows: [good, row],
      });
    expect(await refusalOf({ ...good, date: '2099-01-01' })).toBe('400 invalid_input');
    expect(await refusalOf({ ...good, values: [{ test: 'Nobody knows', value: 1 }] })).toBe(
      '400 invalid_input',
    );
    expect(await refusalOf({ ...good, depth: { top: 40, bottom: 20 } })).toBe('400 invalid_input');
    expect(await refusalOf({ ...good, areaId: foreign._id })).toBe('404 not_found');
    expect(await tableOf(area)).toEqual([]);
  });
});
