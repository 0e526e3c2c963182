import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findingsOf } from '../../src/domain/findings';
import { levelIn } from '../../src/domain/results';
import { linearScale, logScale } from '../../src/domain/scales';
import { neverDetected, sinceFirst, trendsOf } from '../../src/domain/trends';
import { monthTicks, periodOf } from '../../widgets/area-profile/period';

const readings = (groups) => ({ threats: [], beneficials: [], notDetecteds: [], ...groups });
const threat = (name, concentration, more) => ({ name, concentration, umc: 'copies/g', ...more });

test.each([
  [5.9, null, 'low'],
  [6, null, 'medium'],
  [7, null, 'medium'],
  [7.1, null, 'high'],
  [6, '<', 'low'],
  [6.5, '<', null],
  [6.5, '>', null],
])('%d with qualifier %s is %s between 6 and 7', (value, qualifier, level) => {
  expect(levelIn({ low: 6, high: 7 }, value, qualifier)).toBe(level);
});

test('findings put the worst threat first, and compare only like with like', () => {
  const before = readings({
    threats: [threat('A', 100), threat('B', 100), threat('C', 100), threat('Gone', 5)],
    notDetecteds: [{ name: 'D' }],
  });
  const now = readings({
    threats: [
      threat('A', 150, { interpretation: 'low' }),
      threat('B', 900, { interpretation: 'Alto' }),
      threat('C', 900, { umc: 'CFU/g' }),
      threat('D', 1, { interpretation: 'medium' }),
    ],
    notDetecteds: [{ name: 'gone' }],
  });
  const { verdict, threats, cleared } = findingsOf(now, before);
  expect(verdict).toBe('high');
  expect(threats.map(({ reading, change }) => `${reading.name} ${change}`)).toEqual([
    'B up',
    'D new',
    'C null',
    'A steady',
  ]);
  expect(cleared).toEqual([{ name: 'gone' }]);
});

test('a trend keeps amounts, limits, zero, not detected and not tested apart', () => {
  const history = [
    readings({ threats: [threat('A', 500)] }),
    readings({ threats: [threat('a', 100, { qualifier: '<' })] }),
    readings({ threats: [threat('A', 0)] }),
    readings({ notDetecteds: [{ name: 'A' }, { name: 'Never' }] }),
    readings({}),
    readings({ threats: [threat('A', 7, { umc: 'CFU/g' })] }),
  ];
  const kinds = trendsOf(history).map(({ unit, observations }) => [
    unit,
    observations.map(({ kind, value }) => value ?? kind),
  ]);
  expect(kinds).toEqual([
    ['CFU/g', ['present', 'present', 'present', 'absent', 'untested', 7]],
    ['copies/g', [500, 100, 'present', 'absent', 'untested', 'present']],
  ]);
  expect(neverDetected(history)).toEqual(['Never']);
});

test('slow change is told against the first amount', () => {
  const history = [900, 600, 400, 130].map((value) => readings({ threats: [threat('A', value)] }));
  const [trend] = trendsOf(history);
  expect(sinceFirst(trend, 1)).toBeNull();
  expect(sinceFirst(trend, 3)).toEqual({ first: 0, direction: 'down', factor: 6.9 });
});

test.each([
  ['linear', linearScale, 0, 1e5],
  ['log', logScale, 1e-9, 1e15],
])('a %s axis holds every value between a few ticks', (_, scaleOf, min, max) => {
  const values = fc.array(fc.double({ min, max, noNaN: true }), { minLength: 1 });
  const holds = (all) => {
    const { ticks, place } = scaleOf(all, 3);
    expect(ticks.length).toBeLessThanOrEqual(5);
    expect(place(ticks[0])).toBeCloseTo(0, 3);
    expect(place(ticks.at(-1))).toBeCloseTo(1, 3);
    for (const value of all) expect(Math.abs(place(value) - 0.5)).toBeLessThan(0.501);
  };
  fc.assert(fc.property(values, holds), { seed: 4 });
});

test('the time axis drops a month whose label would run off its end', () => {
  const taken = ['2026-08-10T12:00Z', '2026-11-24T12:00Z'].map((date) => ({ date }));
  const period = periodOf({ measurements: taken, applications: [] });
  expect(monthTicks(period)).toEqual(['2026-09-01', '2026-10-01', '2026-11-01']);
});
