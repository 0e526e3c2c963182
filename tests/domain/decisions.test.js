import { zipSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { textsFor } from '../../src/domain/advice-texts';
import { nextStepOf } from '../../src/domain/attention';
import { lookOfLevel, looksOfTest } from '../../src/domain/readings/layers';
import { positionIn, zonesOf } from '../../src/domain/readings/range-position';
import { rowOf, sheetParts } from '../../src/formats/tables/stream-workbook';
import { layerMarkers } from '../../src/parts/layers/markers';

const amount = (value, more) => ({
  ...{ kind: 'property', outcome: 'amount', level: null, qualifier: null, material: 'soil' },
  ...{ value, unit: 'mg/kg', method: 'olsen', isOld: false, ...more },
});

test('an old threat never looks safe, and an old warning stays one', () => {
  const old = (more) => lookOfLevel(amount(5, { kind: 'threat', isOld: true, ...more }));
  expect([old({ level: 'low' }), old({ outcome: 'notDetected' }), old({ level: 'high' })]).toEqual([
    'old',
    'old',
    'high',
  ]);
});

test('amounts with no level fall into thirds, across units but never across methods', () => {
  const readings = [
    amount(5),
    amount(10),
    amount(1.5, { unit: 'mg/100 g' }),
    amount(20),
    amount(25),
    amount(30),
    amount(90, { method: 'bray1' }),
    amount(2, { qualifier: '<' }),
  ];
  const { lookOf, thirds } = looksOfTest(readings);
  expect(readings.map(lookOf).join(' ')).toBe('least least middle middle most most other other');
  expect(thirds).toMatchObject({ lower: 10, upper: 20, unit: 'mg/kg' });
});

test.each([
  [
    { low: 1e3, high: 1e5 },
    { 1: 'low', 999: 'low', 1000: 'medium', 100000: 'medium', 100001: 'high', 1e12: 'high' },
  ],
  [
    { low: null, high: 50 },
    { 0.001: 'medium', 50: 'medium', 51: 'high' },
  ],
  [
    { low: 1, high: null },
    { 0.9: 'low', 1: 'medium', 900: 'medium' },
  ],
  [
    { low: 7, high: 7 },
    { 6: 'low', 7: 'medium', 8: 'high' },
  ],
])("a mark lies in its level's zone of the bar for %o", (range, levels) => {
  const zones = zonesOf(range);
  for (const kind of ['threat', 'property']) {
    for (const [value, level] of Object.entries(levels))
      expect(zones[Math.floor(zones.length * positionIn({ ...range, kind }, +value))], value).toBe(
        level,
      );
  }
});

test('the middle of the bar is the geometric mean of the thresholds of an organism', () => {
  expect(positionIn({ kind: 'threat', low: 1e3, high: 1e5 }, 1e4)).toBeCloseTo(0.5);
});

test('a high field is advised, then treated, then followed, and sampled again once it is old', () => {
  const high = { isHigh: true, asked: [] };
  const steps = [{}, { isAdvised: true }, { hasProtocol: true }, { isOld: true }].map((more) =>
    nextStepOf({ ...high, ...more }, 'any'),
  );
  expect(steps).toEqual(['advise', 'propose', 'follow', 'sample']);
  expect(nextStepOf({ ...high, isOld: true }, 'unadvised')).toBe('advise');
});

test("saved texts are offered for a result's organisms, by any of their names, and its crop", () => {
  const texts = [
    ['', ''],
    ['Athelia rolfsii', ''],
    ['Fusarium solani', 'potato'],
    ['Fusarium solani', 'bean'],
    ['Botrytis cinerea', ''],
  ].map(([test, crop]) => ({ test, crop }));
  const threats = [{ test: 'fusarium solani' }, { test: 'Sclerotium rolfsii' }];
  expect(textsFor(texts, { crop: 'bean', threats })).toEqual([texts[3], texts[1], texts[0]]);
});

test('from far away, every high field is under exactly one pin', () => {
  const areas = Array.from({ length: 300 }, (_, at) => ({
    _id: `${at}`,
    name: `${at}`,
    location: { lat: 20 + (at % 20) / 10, lng: -101 + at / 300 },
  }));
  const results = new Map(areas.map(({ _id }, at) => [_id, { look: at % 3 ? 'low' : 'high' }]));
  const viewport = { zoom: 8, bounds: { south: 19, north: 23, west: -102, east: -99 } };
  const pins = layerMarkers(areas, results, viewport, String);
  expect(pins.flatMap((pin) => pin.areas).sort((a, b) => a._id - b._id)).toEqual(
    areas.filter((_area, at) => at % 3 === 0),
  );
  expect(pins.length).toBeLessThan(40);
});

test("rows beyond a sheet's limit go on in the next, and odd text stays text", async () => {
  const names = ['a\u0007b', '_x0041_', '🌱 & <c>', '=1+1', 'last'];
  async function* pages() {
    yield names.slice(0, 3).map((name) => rowOf([name]));
    yield names.slice(3).map((name) => rowOf([name]));
  }
  const files = {};
  for await (const [name, text] of sheetParts('Rows', [{ title: 'Name', width: 9 }], pages(), 2)) {
    let whole = '';
    for await (const part of text) whole += part;
    files[name] = strToU8(whole);
  }
  const { SheetNames, Sheets } = XLSX.read(zipSync(files));
  expect(SheetNames).toEqual(['Rows', 'Rows 2', 'Rows 3']);
  const read = SheetNames.flatMap((name) => XLSX.utils.sheet_to_json(Sheets[name]));
  expect(read.map(({ Name }) => Name)).toEqual(['ab', ...names.slice(1)]);
});
