import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseAmount } from '../../src/domain/readings/amounts';
import { parseDepth } from '../../src/domain/readings/depth';
import { mergeReadings } from '../../src/domain/readings/entries';
import { rated } from '../../src/domain/readings/levels';
import { knownMethod, METHOD_CODES, methodKey } from '../../src/domain/readings/methods';
import { TEXTURE_CLASSES, textureClassOf } from '../../src/domain/readings/textures';
import { convert, knownUnit, UNITS } from '../../src/domain/readings/units';
import { formatFor } from '../../src/i18n/format';
import { testWords } from '../../src/i18n/tests';
import { blankRow, inputOf, outcomeOf } from '../../widgets/laboratory/measurement/values';
import { absent, readingOn, threat } from '../support/readings';

describe('units', () => {
  test.each([
    [28, 'g/kg', '%', 2.8],
    [0.07, '%', 'g kg-1', 0.7],
    [12, 'PPM', 'mg kg⁻¹', 12],
    [3.5, 'meq/100 g', 'mmolc/kg', 35],
    [4, 'cmol(+)/kg', 'cmolc/kg', 4],
    [23, 'mmolc dm-3', 'cmolc/dm³', 2.3],
    [450, 'µS/cm', 'dS/m', 0.45],
    [5, 'cópias por g de solo', 'Copies/g', 5],
    [5, 'eggs/g', 'Eggs / g', 5],
    [28, 'g/dm³', '%', null],
    [1, 'cmolc/kg', 'mg/kg', null],
    [1, 'CFU/g', 'copies/g', null],
    [1, '', '%', null],
  ])('%d %s in %s is %s', (value, from, to, expected) => {
    expect(convert(value, from, to)).toBe(expected);
  });

  test('converting there and back, or by way of a third unit, changes nothing', () => {
    const unit = fc.constantFrom(...UNITS);
    const value = fc.integer({ min: 0, max: 1e9 }).map((thousandths) => thousandths / 1000);
    const holds = (amount, from) => {
      const reachable = UNITS.filter((to) => convert(amount, from, to) !== null);
      for (const to of UNITS) expect(convert(1, to, from) !== null).toBe(reachable.includes(to));
      for (const via of reachable)
        for (const to of reachable)
          expect(convert(convert(amount, from, via), via, to)).toBe(convert(amount, from, to));
      expect(knownUnit(` ${from.toLowerCase()} `)).toBe(from);
    };
    fc.assert(fc.property(value, unit, holds), { seed: 17, numRuns: 200 });
  });
});

describe('a typed amount', () => {
  test.each([
    ['6,20', 6.2, '6.20', null],
    ['<0.23', 0.23, '0.23', '<'],
    ['≥ 40', 40, '40', '>'],
    ['3.2x10^5', 320_000, '3.2e5', null],
    ['3,20 × 10⁵', 320_000, '3.20e5', null],
    ['10^-3', 0.001, '1e-3', null],
    ['1.5E+04', 15_000, '1.5e4', null],
    ['1,234,500', 1_234_500, '1234500', null],
    ['12.345,60', 12_345.6, '12345.60', null],
    [',50', 0.5, '0.50', null],
  ])('%s is read with its digits', (typed, value, digits, qualifier) => {
    expect(parseAmount(typed)).toEqual({ kind: 'amount', value, digits, qualifier });
  });

  test.each([
    ['1,500', 'ambiguous'],
    ['3x105', 'invalid'],
    ['<', 'invalid'],
    ['n.d.', 'notDetected'],
    ['Não detectado', 'notDetected'],
  ])('%s is %s', (typed, kind) => expect(parseAmount(typed).kind).toBe(kind));

  test('is shown with every digit, so that it never seems to be across a threshold', () => {
    const shown = ['12345', '99960', '100400', '6.20', '3.20e5'].map(formatFor('en').reported);
    expect(shown).toEqual(['12,345', '99,960', '100,400', '6.20', '3.20\u00a0×\u00a010⁵']);
  });
});

test.each([
  ['0-20', 0, 20],
  ['20 a 40 cm', 20, 40],
  ['[5, 40)', 5, 40],
  ['0,2-0,4 m', 20, 40],
  ['0-6"', 0, 15.24],
  ['30', 0, 30],
  ['7,5', 0, 7.5],
])('the depth %s is from %d to %d', (typed, top, bottom) => {
  expect(parseDepth(typed)).toEqual({ top, bottom });
});

test.each(['40-20', '20-20', '0', 'top', '-5', ''])('"%s" is no depth', (typed) => {
  expect(parseDepth(typed)).toBeNull();
});

test.each(['en', 'es', 'pt'])(
  'the names of methods and textures in %s are read back',
  async (language) => {
    const names = await testWords.load(language);
    expect(METHOD_CODES.map((code) => knownMethod(names(`method.${code}`)))).toEqual(METHOD_CODES);
    expect(TEXTURE_CLASSES.map((name) => textureClassOf(names(`texture.${name}`)))).toEqual(
      TEXTURE_CLASSES,
    );
    expect(methodKey('1:2.5 water')).not.toBe(methodKey('1:25 water'));
  },
);

test("a level follows the range for its method and crop, in the reading's own unit", () => {
  const listed = (entry, low, high, cropRanges = []) => ({
    ...readingOn(1, entry),
    low,
    high,
    cropRanges,
  });
  const catalogue = [
    listed({ test: 'ph' }, 6, 7),
    listed({ test: 'p', method: 'olsen', unit: 'mg/kg' }, 10, 30, [
      { crop: 'potato', low: 25, high: 50 },
    ]),
    listed({ test: 'organicMatter', unit: '%' }, 1, null),
    listed(threat('Fusarium'), 1e3, 1e5),
  ];
  const levelOf = (entry, crop = 'corn') => rated([readingOn(1, entry)], catalogue, crop)[0].level;
  const phosphorus = { test: 'p', value: 20, unit: 'ppm', method: 'Olsen' };
  expect([levelOf(phosphorus), levelOf(phosphorus, 'potato')]).toEqual(['medium', 'low']);
  expect(levelOf({ ...phosphorus, method: 'Bray 1' })).toBeNull();
  expect(levelOf({ ...phosphorus, material: 'plant' })).toBeNull();
  expect(levelOf({ test: 'ph', value: 5.8, method: '1:2 water' })).toBe('low');
  expect(levelOf({ test: 'ph', value: 5.8, method: '0.01 M CaCl2' })).toBeNull();
  expect(levelOf({ test: 'organicMatter', value: 8, unit: 'g/kg' })).toBe('low');
  expect(levelOf({ test: 'organicMatter', value: 8, unit: 'g/dm³' })).toBeNull();
  expect(levelOf(threat('Fusarium', 100_400, { unit: 'Copias/g' }))).toBe('high');
  expect(levelOf(threat('Fusarium', 100_400, { interpretation: 'low' }))).toBe('low');
});

test("a plate's Cq joins a draft's amount and level, and an absence replaces both", () => {
  const draft = [threat('One', 500, { interpretation: 'high' }), threat('Two', 5)].map((entry) =>
    readingOn(1, entry),
  );
  const plate = [{ test: 'one', cq: 25 }, absent('Two')].map((entry) => readingOn(1, entry));
  expect(mergeReadings(draft, plate)).toMatchObject([
    { value: 500, unit: 'copies/g', interpretation: 'high', cq: 25 },
    { outcome: 'notDetected', value: null },
  ]);
});

test.each([
  [{ value: ' ' }, 'untested'],
  [{ value: '0' }, 'notDetected'],
  [{ cq: '0' }, 'notDetected'],
  [{ cq: '>40' }, 'notDetected'],
  [{ cq: '31,5' }, 'detected'],
  [{ value: '3.2x10^5' }, 'detected'],
])('a worksheet row with %j is %s', (typed, outcome) => {
  const row = { ...blankRow(readingOn(1, threat('One'))), ...typed };
  expect(outcomeOf(row)).toBe(outcome);
  expect(inputOf({ rows: [row], depth: '' }).readings).toHaveLength(outcome === 'untested' ? 0 : 1);
});

test.each([
  ['en', ['copies/g', 'CFU/mL', 'pg DNA/g', 'individuals/kg', 'spores/g']],
  ['es', ['copias/g', 'UFC/mL', 'pg ADN/g', 'individuos/kg', 'spores/g']],
  ['pt', ['cópias/g', 'UFC/mL', 'pg DNA/g', 'indivíduos/kg', 'spores/g']],
])('units are worded in %s, and are read back as themselves', (language, worded) => {
  const { unit } = formatFor(language);
  const stored = ['copies/g', 'CFU/mL', 'pg DNA/g', 'individuals/kg', 'spores/g'];
  expect(stored.map(unit)).toEqual(worded);
  expect(UNITS.map(unit).map(knownUnit)).toEqual(UNITS);
});
