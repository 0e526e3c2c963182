import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelIn } from '../../src/domain/readings/levels';
import { linearScale, logScale } from '../../src/domain/scales';
import { monthTicks, periodOf } from '../../widgets/area-profile/period';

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
  const taken = ['2026-08-10T12:00Z', '2026-11-24T12:00Z'].map((date) => ({
    date,
    source: null,
    readings: [],
  }));
  const period = periodOf({ results: taken, applications: [] });
  expect(monthTicks(period)).toEqual(['2026-09-01', '2026-10-01', '2026-11-01']);
});
