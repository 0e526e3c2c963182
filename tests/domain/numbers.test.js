import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberToTyped, parseNumber, withDecimalMark } from '../../src/domain/numbers';

test.each([
  ['1,5', 1.5],
  ['1.5', 1.5],
  [' -0,125 ', -0.125],
  [',5', 0.5],
  ['3,2e5', 320_000],
  ['1.234,5', 1234.5],
  ['1,234.5', 1234.5],
  ['1 234 567', 1_234_567],
  ['1.234.567', 1_234_567],
])('%s is %d', (typed, value) => {
  expect(parseNumber(typed)).toEqual({ kind: 'number', value });
});

test.each(['abc', '1,2,3', '1.5.', '0x10', 'Infinity', '1e999', '12 34'])(
  '%s is no number',
  (typed) => {
    expect(parseNumber(typed).kind).toBe('invalid');
  },
);

test('three digits after a mark are ambiguous only where thousands are possible', () => {
  expect(parseNumber('1,500').kind).toBe('ambiguous');
  expect(parseNumber('7,125', 14)).toEqual({ kind: 'number', value: 7.125 });
});

test('any number that a form shows is read back unchanged', () => {
  const numbers = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer().map((n) => n / 1000),
    fc.nat(999_999).map((n) => n / 1000),
  );
  const isReadBack = (value, mark) =>
    parseNumber(withDecimalMark(numberToTyped(value), mark)).value === value;
  fc.assert(fc.property(numbers, fc.constantFrom('.', ','), isReadBack), {
    seed: 1,
    numRuns: 2000,
  });
});

test.each([
  ['1.1250', '1,1250'],
  ['<0.23', '<0,23'],
  ['3.2e5', '3,2e5'],
  ['1.234.567', '1.234.567'],
  ['1,234.5', '1,234.5'],
  ['n.d.', 'n.d.'],
])('where decimals follow a comma, %s is shown as %s', (typed, shown) => {
  expect(withDecimalMark(typed, ',')).toBe(shown);
});
