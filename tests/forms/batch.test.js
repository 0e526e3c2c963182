import { expect, test } from 'vitest';
import { isImplausible, isLargeChange } from '../../src/domain/readings/doubts';
import { USUAL_LIMITS } from '../../src/domain/runs/flags';
import { weeksOf } from '../../src/domain/turnaround';
import { readAs } from '../../src/formats/readers';
import { columnKey, inputOf, withTyped } from '../../widgets/laboratory/batch/edits';
import { placePaste } from '../../widgets/laboratory/batch/paste';
import { NO_CHOICES, planRunImport, UNUSED } from '../../widgets/laboratory/import/run-plan';
import { FUSARIUM, plateFile } from '../support/plates';

const described = { organismType: null, harm: '', method: '', material: 'soil' };
const COLUMNS = [
  ['pH', { test: 'ph', kind: 'property', unit: '' }],
  ['Phosphorus, Olsen', { test: 'p', kind: 'property', unit: 'mg/kg', method: 'olsen' }],
  [FUSARIUM, { test: FUSARIUM, kind: 'threat', unit: 'copies/g' }],
].map(([label, own]) => ({
  label,
  test: { ...described, ...own },
  key: columnKey({ ...described, ...own }),
}));
const ROWS = ['North', 'South', 'South'].map((name, index) => ({
  sampleId: `id${index}`,
  name,
  kit: `2601100100000${index}`,
  saves: 3,
  cells: ['6.1', '', 'ND'],
}));

function pasted(text, at = { row: 0, column: 0 }) {
  const { typed, problem } = placePaste(text, ROWS, COLUMNS, at);
  return problem ?? typed.map(({ row, column, text: cell }) => `${row.sampleId} ${column} ${cell}`);
}

test.each([
  ['6,5\t12\r\n7\t\r\n', ['id0 0 6,5', 'id0 1 12', 'id1 0 7']],
  ['2601 1001 000 002\t5.5\nnorth\t6.6', ['id2 0 5.5', 'id0 0 6.6']],
  ['Kit\tPhosphorus (mg/kg)\tpH\nNorth\t9\t5', ['id0 1 9', 'id0 0 5']],
  ['Kit\tpH\tPhosphorus (lb/ac)\nNorth\t5\t9', 'unknownTest'],
  ['South\t5', 'unknownSample'],
  ['26011001000009\t5', 'unknownSample'],
  ['1\n2\n3\n4', 'overflow'],
  ['1\t2\t3\t4', 'overflow'],
])('pasting %j', (text, expected) => {
  expect(pasted(text)).toEqual(expected);
});

test('cells are read as a worksheet reads them, and an emptied one is removed', () => {
  const type = (edits, column, text) => withTyped(edits, COLUMNS, [{ row: ROWS[0], column, text }]);
  const edits = type(type(type(new Map(), 0, ''), 1, '<0,50'), 2, 'cq 24,5');
  expect(inputOf(edits).samples).toMatchObject([
    {
      saves: 3,
      readings: [{ test: 'p', digits: '0.50', qualifier: '<' }, { cq: 24.5 }],
      removed: [{ test: 'ph' }],
    },
  ]);
  const faultOf = (column, text) =>
    type(new Map(), column, text).get('id0').cells[COLUMNS[column].key].fault.reason;
  expect([faultOf(0, '61'), faultOf(1, '1,500'), faultOf(0, 'Cq 7')]).toEqual([
    'too_large',
    'ambiguous_number',
    'not_a_number',
  ]);
  expect(type(type(new Map(), 0, '7'), 0, '6.1').size).toBe(0);
});

test('a slipped decimal mark is implausible, and a tripling is a large change', () => {
  const reading = (test, value, more) => ({
    test,
    kind: 'property',
    value,
    qualifier: null,
    unit: '%',
    low: null,
    high: null,
    ...more,
  });
  const texture = [reading('sand', 40), reading('silt', 40), reading('clay', 2)];
  const given = [
    reading('ph', 2.6),
    reading('p', 310, { high: 30 }),
    texture[0],
    reading('p', 90, { high: 30 }),
  ];
  expect(given.map((one) => isImplausible(one, texture))).toEqual([true, true, true, false]);
  const before = reading('organicMatter', 12, { unit: 'g/kg' });
  expect([3.6, 2.4].map((value) => isLargeChange(before, reading('organicMatter', value)))).toEqual(
    [true, false],
  );
});

test('weeks start on the reader’s Monday, and count a sample where it was published', () => {
  const passage = (received, published) => ({
    receivedAt: new Date(received),
    dueAt: new Date(Date.parse(received) + 3 * 86_400_000),
    publishedAt: published && new Date(published),
  });
  const passages = [
    passage('2026-03-09T03:00Z', '2026-03-11T03:00Z'),
    passage('2026-03-09T15:00Z', '2026-03-14T15:00Z'),
    passage('2026-03-10T15:00Z', null),
  ];
  expect(weeksOf(passages, new Date('2026-03-15T12:00Z'), 'America/Mexico_City').slice(-2)).toEqual(
    [
      { week: '2026-03-02', received: 1, published: 0, onTime: 0, medianDays: null },
      { week: '2026-03-09', received: 2, published: 2, onTime: 1, medianDays: 3.5 },
    ],
  );
});

test('an import asks about each unknown assay and standard, and never about a control', async () => {
  const rows = [
    [FUSARIUM, 'Unkn', 'North', 25],
    ['Spy', 'Unkn', 'North', 28],
    [FUSARIUM, 'NTC', 'Water', null],
    [FUSARIUM, 'Std-01', '', 20],
    [FUSARIUM, 'Std-01', '', 20.1],
  ];
  const results = await readAs('results', Buffer.from(plateFile(rows)));
  const runs = {
    layouts: [],
    keptCurves: [],
    limits: USUAL_LIMITS,
    samples: [{ _id: 'id0', name: 'North' }],
  };
  const sources = { runs, organisms: [{ name: FUSARIUM }], mappings: [] };
  const planned = (choices) =>
    planRunImport(results.wells, results, sources, { ...NO_CHOICES, ...choices });
  expect(planned()).toMatchObject({
    members: [{ name: 'North', sampleId: 'id0' }],
    problem: { reason: 'standard_without_quantity', positions: ['A4', 'A5'] },
    unknownStandards: [`${FUSARIUM}, Std-01`],
  });
  const quantities = { [`${FUSARIUM}, Std-01`]: '1e6' };
  expect(planned({ quantities })).toMatchObject({ problem: null, isReady: false });
  expect(planned({ quantities, assays: { Spy: UNUSED } }).isReady).toBe(true);
});
