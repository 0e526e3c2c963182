import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phone, postalCode } from '../../src/contract/accounts/contact';
import { check, clearable, number } from '../../src/contract/toolkit';
import { plantingFault } from '../../src/domain/crop-cycles';
import { isStillToCome } from '../../src/domain/dates';
import { shortenerFor } from '../../src/domain/text';

const read = (struct, typed) => {
  const { value, faults } = check(struct, typed);
  return faults ? faults[0].reason : value;
};

test('a maximum turns thousands into decimals only on a scale such as pH', () => {
  expect(read(number(0, 999), '1,500')).toBe('ambiguous_number');
  expect(read(number(0, 100_000), '150.000')).toBe('ambiguous_number');
  expect(read(number(1, 12, { whole: true }), '1,000')).toBe('ambiguous_number');
  expect(read(number(0, 999), '1,5')).toBe(1.5);
  expect(read(number(0, 14), '7,125')).toBe(7.125);
  expect(read(number(-180, 180), '-101.599')).toBe(-101.599);
});

test('phones and postal codes of any country pass, and other text does not', () => {
  const phones = ['+52 (477) 555-0101', '555 0101 ext. 12', '11 5555‑0101 / 11 5555‑0102'];
  expect(phones.map((text) => read(phone, ` ${text} `))).toEqual(phones);
  for (const text of ['abc', '12', '477 555 O1O1', '------'])
    expect(read(phone, text), text).toBe('not_a_phone');
  const codes = ['37680', '01310-100', 'SW1A 1AA', '101', 'C1002AAP'];
  expect(codes.map((text) => read(postalCode, text))).toEqual(codes);
  for (const text of ['?', 'none', '1', '37680?'])
    expect(read(postalCode, text), text).toBe('not_a_postal_code');
});

test('a clearable field tells blank from left out, and is still checked', () => {
  const given = [undefined, ' ', 'abc'];
  expect(given.map((text) => read(clearable(phone), text))).toEqual([undefined, '', 'not_a_phone']);
});

test('a day is still to come only until it begins somewhere', () => {
  expect(isStillToCome('2026-03-05', new Date('2026-03-04T09:59Z'))).toBe(true);
  expect(isStillToCome('2026-03-05', new Date('2026-03-04T10:00Z'))).toBe(false);
});

test.each([
  [undefined, '2026-02-28', 'before_previous'],
  [undefined, '2026-03-01', undefined],
  [undefined, '2062-03-01', 'too_far_ahead'],
  ['second', '2025-06-01', undefined],
  ['second', '2025-02-01', 'before_previous'],
  ['first', '2026-04-01', 'after_next'],
])('cycle %s planted on %s: %s', (cropCycleId, startDate, fault) => {
  const cycles = [
    { _id: 'first', plantDate: '2025-03-01' },
    { _id: 'second', plantDate: '2026-03-01' },
  ];
  expect(plantingFault(cycles, { cropCycleId, startDate }, '2026-06-01')).toBe(fault);
});

test('shortened names never read alike', () => {
  const names = ['Invernadero grande 1', 'Invernadero grande 2', 'La Loma de los Pirules', 'Pozo'];
  expect(names.map(shortenerFor(names, 10))).toEqual([
    'Inver…nde 1',
    'Inver…nde 2',
    'La Loma de…',
    'Pozo',
  ]);
  const alike = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 9 }));
  fc.assert(
    fc.property(alike, (all) => new Set(all.map(shortenerFor(all, 4))).size === all.length),
    { seed: 1, numRuns: 300 },
  );
});
