import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedPerAcre, typedPerHectare } from '../../src/domain/per-land';
import { depthToTyped, parseDepth } from '../../src/domain/readings/depth';
import { fromInches, toInches } from '../../src/domain/readings/depth-in-inches';
import { totalProduct } from '../../src/domain/surface/rates';
import { formatFor } from '../../src/i18n/format';
import { distanceIn, doseIn, priceIn, treatedLand } from '../../src/i18n/measures';
import { sideInMetres, sideToTyped } from '../../widgets/sampling/divide/cell-side';

const us = formatFor('en', 'UTC', 'us');
const plain = (text) => text.replaceAll('\u00a0', ' ');

test('land, depths and distances are shown in US units', () => {
  // A square mile is 640 acres.
  const shown = [
    us.hectares(1609.344 ** 2 / 10_000),
    us.depth({ top: 15.24, bottom: 60.96 }),
    us.depth({ top: 0, bottom: 15 }),
    distanceIn(us, 30.48),
    distanceIn(us, 2 * 1609.344),
    treatedLand(us, 4),
    treatedLand(formatFor('en'), 4),
  ];
  expect(shown.map(plain)).toEqual([
    '640.00 ac',
    '6–24 in',
    '0–5.91 in',
    '100 ft',
    '2.0 mi',
    '9.88 ac (4.00 Ha)',
    '4.00 Ha',
  ]);
});

test.each([
  ['0-6', { top: 0, bottom: 15.24 }],
  ['6', { top: 0, bottom: 15.24 }],
  ['0-6 in', { top: 0, bottom: 15.24 }],
  ['0-6,5', { top: 0, bottom: 16.51 }],
  ['0-20 cm', { top: 0, bottom: 20 }],
  ['7.87-15.75', { top: 20, bottom: 40 }],
  ['0-500', null],
  ['6-2', null],
  [' ', null],
])('%s in a field of inches', (typed, depth) => {
  expect(parseDepth(fromInches(typed))).toEqual(depth);
});

test('a depth comes back from a field of inches exactly as it was stored', () => {
  const hundredths = fc.oneof(
    fc.integer({ min: 0, max: 50_000 }),
    fc.integer({ min: 0, max: 500 }).map((cm) => cm * 100),
  );
  fc.assert(
    fc.property(hundredths, hundredths, (top, more) => {
      const held = depthToTyped({ top: top / 100, bottom: (top + (more || 1)) / 100 });
      expect(fromInches(toInches(held))).toBe(held);
    }),
    { seed: 21, numRuns: 2000 },
  );
});

test('whole centimetres, typed as they are shown in inches, are the same depth', () => {
  for (let bottom = 1; bottom <= 500; bottom++) {
    const shown = us.depth({ top: 0, bottom });
    expect(parseDepth(fromInches(shown)), shown).toEqual({ top: 0, bottom });
  }
});

test('whole inches are the depth that a file in inches gives', () => {
  for (let inches = 1; inches <= 190; inches++)
    expect(parseDepth(fromInches(`0-${inches}`))).toEqual(parseDepth(`0-${inches}`, 'in'));
});

test('a rate per acre is multiplied by acres, and an untouched cell keeps its side', () => {
  const squareMile = [{ rank: 0, hectares: 1609.344 ** 2 / 10_000 }];
  expect(totalProduct(squareMile, [100], 'lb/ac')).toBeCloseTo(64_000, 6);
  expect(sideInMetres(Number(sideToTyped(75, 'us')), 'us', 75)).toBe(75);
  expect(sideInMetres(330, 'us', 75)).toBe(100.584);
});

test('prices and doses are shown for an acre, and a small dose is never shown as none', () => {
  // A hectare is 2.4710538 acres.
  const shown = [priceIn(us, 247.11, 'USD'), doseIn(us, 2.471, 'L'), doseIn(us, 0.001, 'Kg')];
  expect(shown.map(plain)).toEqual(['100.00 USD', '1 L/ac', '0.0004 Kg/ac']);
});

test.each([
  ['price', '100', '247.11'],
  ['dose', '1,5', '3.7070'],
  ['dose', '150.000', '370.6580'],
  ['price', '1,500', '1,500'],
  ['dose', 'two', 'two'],
  ['dose', '', ''],
])('a %s typed as "%s" for an acre is "%s" for a hectare', (amount, typed, stored) => {
  expect(typedPerHectare(amount, typed)).toBe(stored);
});

test('a price or a dose that was typed for an acre comes back unchanged', () => {
  const amounts = fc.constantFrom(['price', 100], ['dose', 1000]);
  fc.assert(
    fc.property(amounts, fc.integer({ min: 1, max: 30_000_000 }), ([amount, scale], steps) => {
      const typed = (steps / scale).toFixed(4);
      expect(Number(typedPerAcre(amount, typedPerHectare(amount, typed)))).toBe(Number(typed));
    }),
    { seed: 21 },
  );
});
