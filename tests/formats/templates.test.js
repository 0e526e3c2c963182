import { expect, test } from 'vitest';
import { check } from '../../src/contract/toolkit';
import { importResults } from '../../src/contract/laboratory/imports';
import { LANGUAGES } from '../../src/domain/language';
import { describerFor } from '../../src/domain/readings/entries';
import { METHOD_CODES } from '../../src/domain/readings/methods';
import { PROPERTY_CODES, usualUnit } from '../../src/domain/readings/properties';
import { writeCsv } from '../../src/formats/csv';
import { readAs } from '../../src/formats/readers';
import { writeWorkbook } from '../../src/formats/tables/write-workbook';
import { formatFor } from '../../src/i18n/format';
import { resultWords } from '../../src/i18n/results';
import { resultPhrases } from '../../src/i18n/results/phrases';
import { testWords } from '../../src/i18n/tests';
import { messages as reviewWords } from '../../src/parts/column-review/messages';
import { measurementOf, readingsOf } from '../../widgets/laboratory/import/measurements';
import { replacedReadings } from '../../widgets/laboratory/import/replaced';
import { valuationOf } from '../../widgets/laboratory/import/valuations';
import { sampleFinder } from '../../widgets/laboratory/import/matching';
import { messages } from '../../widgets/laboratory/import/messages';
import { templateRows } from '../../widgets/laboratory/import/template-rows';

const KIT = '00123456789012';
const ID = '0b9f3c1e-7a52-4d0c-9a53-1f0d6f3f7a10';
const ORGANISMS = ['Fusarium', 'Pythium', 'Bacillus', 'Trichoderma'].map((name, at) => ({
  name,
  isThreat: at < 2,
  unit: 'copies/g',
}));
const listed = (test, unit, more) => ({
  test,
  kind: 'property',
  method: '',
  material: 'soil',
  unit,
  ...more,
});
const TESTS = [
  listed('ph', '', { method: 'water' }),
  listed('organicMatter', '%'),
  listed('Respiration', 'mg CO2/kg', { method: 'Solvita' }),
  ...ORGANISMS.map(({ name, unit, isThreat }) =>
    listed(name, unit, { kind: isThreat ? 'threat' : 'beneficial' }),
  ),
];
const WRITERS = {
  CSV: (rows) => Buffer.from(writeCsv(rows)),
  XLSX: async (rows) => Buffer.from(await (await writeWorkbook(rows)).arrayBuffer()),
};
const FORMS = LANGUAGES.flatMap((language) =>
  Object.keys(WRITERS).map((format) => [language, format]),
);

/** Fills a template's rows, each with `{column: text}`, and reads it back. */
async function filled(language, format, stage, entries, tests = TESTS, packages = []) {
  const sample = { stage, client: 'Huerta', packageId: packages[0]?._id, isPlant: true };
  const open = [
    { ...sample, kit: KIT, name: '=North', depth: { top: 5, bottom: 10 } },
    { ...sample, kit: '26011001000002', name: 'South', depth: null },
  ];
  const [t, r, words, names] = await Promise.all(
    [messages, reviewWords, resultWords, testWords].map((one) => one.load(language)),
  );
  const phrases = resultPhrases(words, names, formatFor(language));
  const label = (one) =>
    [
      phrases.name(one),
      phrases.method(one.method),
      one.material === 'plant' && names('material.plant'),
    ]
      .filter(Boolean)
      .join(', ');
  const [note, header, ...rows] = templateRows({ t, r, label }, stage, { open, tests, packages });
  entries.forEach((cells, at) => Object.assign(rows[at], cells));
  const read = await readAs('results', await WRITERS[format]([note, header, ...rows]), {
    catalogue: tests,
  });
  expect([read.stage, read.problems, read.questions, read.unread]).toEqual([stage, [], [], []]);
  expect(read.samples).toMatchObject([
    { kit: KIT, client: 'Huerta', field: '=North' },
    { values: [], tests: [] },
  ]);
  return { ...read.samples[0], columns: read.columns };
}

function sent(input) {
  const { value, faults } = check(importResults.request, input);
  expect(faults).toBeUndefined();
  return JSON.parse(JSON.stringify(value));
}

test.each(FORMS)('the measurement template reads back, in %s as %s', async (language, format) => {
  const result = await filled(language, format, 'measure', [
    {
      4: '6,50',
      5: '<0,5',
      6: '420',
      7: 'Loam',
      8: '4,2E5',
      9: '21,4',
      11: 'ND',
      12: '<100',
      16: 'Fine',
    },
  ]);
  const readings = readingsOf(result, [], describerFor(TESTS));
  expect(
    sent({ measurements: [measurementOf({ _id: ID }, result, readings)] }).measurements,
  ).toMatchObject([
    {
      comment: 'Fine',
      texture: 'Loam',
      depth: { top: 5, bottom: 10 },
      readings: [
        { test: 'ph', method: 'water', digits: '6.50' },
        { test: 'organicMatter', value: 0.5, qualifier: '<', unit: '%' },
        { test: 'Respiration', method: 'Solvita', value: 420, unit: 'mg CO2/kg' },
        { test: 'Fusarium', kind: 'threat', cq: 21.4, value: 420_000, unit: 'copies/g' },
        { test: 'Pythium', outcome: 'notDetected' },
        { test: 'Bacillus', kind: 'beneficial', value: 100, qualifier: '<' },
      ],
    },
  ]);
});

test.each(LANGUAGES)(
  'every built-in test and method reads back from a template in %s',
  async (language) => {
    const tests = [
      ...PROPERTY_CODES.map((code) => listed(code, usualUnit(code, 'soil'))),
      ...METHOD_CODES.map((method) => listed('p', 'mg/kg', { method })),
      listed('k', '%', { material: 'plant' }),
    ];
    const { columns } = await filled(language, 'CSV', 'measure', [], tests);
    const named = (all) =>
      all.map((one) => [one.test, one.method, one.material, one.unit].join()).sort();
    expect(named(columns)).toEqual(named(tests));
  },
);

test('a template has only the tests that the waiting samples’ package orders', async () => {
  const tests = TESTS.map((one, _id) => ({ ...one, _id }));
  const { columns } = await filled('en', 'CSV', 'measure', [], tests, [{ _id: 'p', testIds: [1] }]);
  expect(columns.map((column) => column.test)).toEqual(['organicMatter']);
});

test('a value is shown as replaced only where the draft loses something', async () => {
  const readings = async (file) => {
    const { samples } = await readAs('results', Buffer.from(file));
    return readingsOf(samples[0], [], describerFor(TESTS));
  };
  const draft = await readings(
    'Sample,pH,OM %,Fusarium (copies/g),Pythium (copies/g)\nA,6.1,2,500,90',
  );
  const added = await readings('Sample,pH,OM %,Fusarium Cq,Pythium Cq\nA,6.4,2,25,ND');
  expect(
    replacedReadings(draft, added).map(([old, now]) => [old.test, old.value, now.value]),
  ).toEqual([
    ['ph', 6.1, 6.4],
    ['Pythium', 90, null],
  ]);
});

test.each(FORMS)('the valuation template reads back, in %s as %s', async (language, format) => {
  const plates = [
    { 4: 'Water', 8: '1' },
    { 4: 'B-2', 8: '2,4' },
  ];
  const result = await filled(language, format, 'valuation', [
    { 4: 'F-7', 5: 'T-1', 8: '-4', 10: 'No' },
    ...[plates, plates, plates, plates].flat(),
    { 4: 'B-2', 8: '12' },
    { 4: 'B-2' },
    { 4: 'B-2', 8: '9' },
  ]);
  const both = [
    { name: 'Water', solubilization: 1, isControl: true },
    { name: 'B-2', solubilization: 2.4, isControl: false },
  ];
  const data = [
    { time: 24, ppm: 12 },
    { time: 72, ppm: 9 },
  ];
  expect(sent({ valuations: [valuationOf(ID, result)] }).valuations[0]).toEqual({
    sampleId: ID,
    regionalized: [
      { name: 'F-7', confrontations: [{ name: 'T-1', percentage: -4, bioControl: false }] },
    ],
    nutritionTests: { phosphorus: both, potasium: both },
    biostimulationTests: {
      siderophores: both,
      cellulolytic: both,
      AIA: [{ name: 'B-2', mo: 'bacteria', isControl: false, dataChart: { data } }],
    },
  });
});

test('a row is matched by its kit, or by a name or folio that only one sample has', () => {
  const open = [
    { kit: KIT, name: 'Peñón', folio: '1000001' },
    { kit: '2', name: 'North', folio: '1000002' },
    { kit: '3', name: 'North', folio: '1000002' },
  ];
  const found = (id, kit = null) =>
    open.indexOf(sampleFinder(open)({ id, kit, client: '' }).sample);
  expect([found('x', KIT), found('123456789012'), found('PENON'), found('1000001')]).toEqual([
    0, 0, 0, 0,
  ]);
  expect([found('North'), found('1000002'), found('2'), found('Peñón', '26011001000002')]).toEqual([
    -1, -1, -1, -1,
  ]);
});

test('a row goes only to its own client’s sample, at its own depth', async () => {
  const open = [
    { kit: KIT, name: 'North', client: 'Huerta S.A.', depth: { top: 0, bottom: 20 } },
    { kit: '2', name: 'North', client: 'Huerta S.A.', depth: { top: 20, bottom: 40 } },
    { kit: '3', name: 'South', client: 'Granja', depth: null },
  ];
  const rows = [
    '1,huerta,North,20-40',
    '2,Huerta,North,0-20',
    '3,Huerta,North,40-60',
    '4,Huerta,South,0-20',
    `${KIT},Granja,North,0-20`,
    '6,Granja,South,0-20',
  ];
  const file = ['Sample,Client,Field,Depth (cm),pH', ...rows.map((row) => `${row},6`)].join('\n');
  const { samples } = await readAs('results', Buffer.from(file));
  expect(samples.map(sampleFinder(open)).map(({ sample, miss }) => miss ?? sample.kit)).toEqual([
    '2',
    KIT,
    'unmatched',
    'otherClient',
    'otherClient',
    '3',
  ]);
});
