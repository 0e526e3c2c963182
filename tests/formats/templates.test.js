import { expect, test } from 'vitest';
import { check } from '../../src/contract/toolkit';
import { importResults } from '../../src/contract/laboratory/imports';
import { LANGUAGES } from '../../src/domain/language';
import { writeCsv } from '../../src/formats/csv';
import { readAs } from '../../src/formats/readers';
import { writeWorkbook } from '../../src/formats/tables/write-workbook';
import { measurementOf, valuationOf } from '../../widgets/laboratory/import/drafts';
import { findingsOf } from '../../widgets/laboratory/import/findings';
import { assaysOf, sampleFinder } from '../../widgets/laboratory/import/matching';
import { messages } from '../../widgets/laboratory/import/messages';
import { templateRows } from '../../widgets/laboratory/import/template-rows';

const KIT = '00123456789012';
const ID = '0b9f3c1e-7a52-4d0c-9a53-1f0d6f3f7a10';
const ORGANISMS = ['Fusarium', 'Pythium', 'Bacillus', 'Trichoderma'].map((name, at) => ({
  name,
  isThreat: at < 2,
  unit: 'copies/g',
}));
const WRITERS = {
  CSV: (rows) => Buffer.from(writeCsv(rows)),
  XLSX: async (rows) => Buffer.from(await (await writeWorkbook(rows)).arrayBuffer()),
};
const FORMS = LANGUAGES.flatMap((language) =>
  Object.keys(WRITERS).map((format) => [language, format]),
);

/** Fills a template's rows, each with `{column: text}`, and reads it back. */
async function filled(language, format, stage, entries) {
  const open = [
    { stage, kit: KIT, name: '=North' },
    { stage, kit: '26011001000002', name: 'South' },
  ];
  const [note, header, ...rows] = templateRows(
    await messages.load(language),
    stage,
    open,
    ORGANISMS,
  );
  entries.forEach((cells, at) => Object.assign(rows[at], cells));
  const read = await readAs('results', await WRITERS[format]([note, header, ...rows]));
  expect([read.stage, read.problems, read.samples[0].kit]).toEqual([stage, [], KIT]);
  expect(read.samples[1]).toMatchObject({ readings: [], tests: [] });
  return read.samples[0];
}

function sent(input) {
  const { value, faults } = check(importResults.request, input);
  expect(faults).toBeUndefined();
  return JSON.parse(JSON.stringify(value));
}

test.each(FORMS)('the measurement template reads back, in %s as %s', async (language, format) => {
  const result = await filled(language, format, 'measure', [
    { 2: '6,5', 3: '<0,5', 4: '420', 5: 'Loam', 7: '21,4', 8: '4,2E5', 10: 'Fine' },
    { 7: 'ND' },
    { 8: '<100' },
  ]);
  const findings = findingsOf(result.readings, assaysOf([result], ORGANISMS, new Map()));
  expect(sent({ measurements: [measurementOf(ID, result, findings)] }).measurements[0]).toEqual({
    sampleId: ID,
    comment: 'Fine',
    pCTests: {
      ph: 6.5,
      organicMaterial: 0.5,
      labileCarbon: 420,
      texture: 'Loam',
      details: {
        ph: {},
        organicMaterial: { qualifier: '<', unit: '%' },
        labileCarbon: { unit: 'mg/kg' },
      },
    },
    microbiological: {
      threats: [{ name: 'Fusarium', cq: 21.4, concentration: 420_000, umc: 'copies/g' }],
      beneficials: [{ name: 'Bacillus', concentration: 100, qualifier: '<', umc: 'copies/g' }],
      notDetecteds: [{ name: 'Pythium' }],
    },
  });
});

test.each(FORMS)('the valuation template reads back, in %s as %s', async (language, format) => {
  const plates = [
    { 3: 'Water', 7: '1' },
    { 3: 'B-2', 7: '2,4' },
  ];
  const result = await filled(language, format, 'valuation', [
    { 3: 'F-7', 4: 'T-1', 7: '-4', 9: 'No' },
    ...[plates, plates, plates, plates].flat(),
    { 3: 'B-2', 7: '12' },
    { 3: 'B-2' },
    { 3: 'B-2', 7: '9' },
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

test('replicates are averaged without the wells that did not amplify', async () => {
  const file =
    'Well,Sample,Fluor,Cq\nA1,S,FAM,30\nA2,S,FAM,NaN\nA3,S,FAM,31\nA1,S,VIC,NaN\nA1,S,ROX,20';
  const { samples } = await readAs('results', Buffer.from(file));
  const assays = assaysOf(
    samples,
    ORGANISMS,
    new Map([
      ['fam', 'Fusarium'],
      ['vic', 'Pythium'],
    ]),
  );
  expect(findingsOf(samples[0].readings, assays)).toEqual([
    { organism: ORGANISMS[0], replicates: 3, detected: 2, cq: 30.5 },
    { organism: ORGANISMS[1], replicates: 1, detected: 0 },
  ]);
});

test('a row is matched by its kit, or by a name or folio that only one sample has', () => {
  const open = [
    { kit: KIT, name: 'Peñón', folio: '1000001' },
    { kit: '2', name: 'North', folio: '1000002' },
    { kit: '3', name: 'North', folio: '1000002' },
  ];
  const found = (id, kit = null) => open.indexOf(sampleFinder(open)({ id, kit }));
  expect([found('x', KIT), found('123456789012'), found('PENON'), found('1000001')]).toEqual([
    0, 0, 0, 0,
  ]);
  expect([found('North'), found('1000002'), found('2'), found('Peñón', '26011001000002')]).toEqual([
    -1, -1, -1, -1,
  ]);
});
