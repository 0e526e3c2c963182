import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayIn } from '../../src/domain/dates';
import { doseTotals, toCents, totalCents, treatedSurface } from '../../src/domain/pricing';
import { samplingRounds } from '../../src/domain/proposals';

test('a total is exact to the cent for any price and surface', () => {
  const property = fc.property(fc.nat(1e9), fc.nat(1e7), (cents, hundredths) => {
    const exact = (BigInt(cents) * BigInt(hundredths) + 50n) / 100n;
    return BigInt(totalCents(toCents(cents / 100), hundredths / 100)) === exact;
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(totalCents(toCents(1.15), 0.5)).toBe(58);
});

test('the surface is the sum of the sizes as shown, and doses total per unit', () => {
  expect(treatedSurface([0.104, 0.204])).toBe(0.3);
  const doses = [
    { dose: 0.1, composition: 'LIQUID' },
    { dose: 0.2, composition: 'LIQUID' },
    { dose: 4, composition: 'SOLID' },
  ];
  expect(doseTotals(doses, 2.5)).toEqual([
    { unit: 'L', perHectare: 0.3, total: 0.75 },
    { unit: 'Kg', perHectare: 4, total: 10 },
  ]);
});

test('rounds start on the local day and keep to the end of short months', () => {
  const start = dayIn(new Date('2028-01-01T03:00:00Z'), 'America/Mexico_City');
  expect(samplingRounds(start, 3).map(({ dueDate, type }) => `${dueDate} ${type}`)).toEqual([
    '2027-12-31 INITIAL',
    '2028-01-31 MONITORING',
    '2028-02-29 MONITORING',
    '2028-03-31 MONITORING',
  ]);
});
