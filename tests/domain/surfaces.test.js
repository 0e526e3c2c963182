import { describe, expect, test } from 'vitest';
import { contains } from '../../src/domain/geometry/boundary';
import { importOutline } from '../../src/domain/geometry/imported';
import { offset } from '../../src/domain/geometry/point';
import { seededRandom } from '../../src/domain/random';
import { byKriging } from '../../src/domain/surface/estimators';
import { amountsByPlace, classBreaks, rankOf } from '../../src/domain/surface/field-surface';
import { fitSurface } from '../../src/domain/surface/fit';
import { totalProduct } from '../../src/domain/surface/rates';
import { classedZones } from '../../src/domain/surface/zones';

const at = (east, north) => offset({ lat: -20, lng: -55 }, east, north);
const box = (x, y, side) =>
  [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
    [x, y],
  ].map((corner) => [at(...corner).lng, at(...corner).lat]);
const FIELD = importOutline([[box(0, 0, 600), box(250, 250, 100)]]).outline;

const amount = (value, qualifier = null) => ({ outcome: 'amount', value, qualifier, unit: '' });
const NOT_DETECTED = { outcome: 'notDetected', value: null, qualifier: null, unit: '' };

/** A fit to samples at the middles of a 6 by 6 grid of hectares. */
function fitTo(kind, readingAt, count = 36) {
  const spots = Array.from({ length: count }, (_, index) => [
    50 + 100 * (index % 6),
    50 + 100 * Math.floor(index / 6),
  ]);
  const readings = spots.map((spot, place) => ({ ...readingAt(...spot), place }));
  const fit = fitSurface(
    spots.map((spot) => ({ location: at(...spot) })),
    { kind, readings },
    '',
  );
  return { ...fit, near: (x, y) => fit.valueAt(fit.plane.toSpot(at(x, y))) };
}

test('kriging on a line with a linear variogram is a straight line between the two neighbours', () => {
  const known = [
    [0, 1],
    [10, 5],
    [30, 2],
  ].map(([x, value]) => ({ x, y: 0, value }));
  expect(byKriging((gap) => gap)({ x: 15, y: 0 }, known)).toBeCloseTo(4.25, 9);
});

describe('a surface', () => {
  test('follows a slope, and its classes cover the field but not its hole', () => {
    const fit = fitTo('property', (x) => amount(x / 100));
    expect(fit.method).toBe('kriging');
    expect(fit.near(200, 300)).toBeCloseTo(2, 1);
    const zones = classedZones(FIELD, fit, [2, 4]);
    expect(zones.map(({ rank, hectares }) => [rank, Math.round(hectares)])).toEqual([
      [0, 12],
      [1, 11],
      [2, 12],
    ]);
    expect(zones.some(({ geometry }) => contains({ polygon: [], geometry }, at(300, 300)))).toBe(
      false,
    );
    expect(totalProduct(zones, [100, 50, 0], 'kg/ha')).toBeCloseTo(1750, -1.5);
  });

  test('of an organism is made of logarithms', () => {
    const fit = fitTo('threat', (x) => amount(10 ** (x / 100)));
    expect(fit.isLogarithmic).toBe(true);
    expect(Math.log10(fit.near(300, 200))).toBeCloseTo(3, 1);
  });

  test('does not paint over where nothing was detected', () => {
    const fit = fitTo('threat', (x, y) => (x < 200 ? NOT_DETECTED : amount(10 ** (y / 100))));
    expect(fit.near(100, 300)).toBeNull();
    const painted = classedZones(FIELD, fit, [1000]).reduce((sum, zone) => sum + zone.hectares, 0);
    expect(Math.abs(painted - 23)).toBeLessThan(0.7);
  });

  test('is not drawn from seven places, from equal values or from a chequerboard', () => {
    const fits = [
      fitTo('property', (x) => amount(x), 7),
      fitTo('property', () => amount(6.5)),
      fitTo('property', (x, y) => amount((x + y) % 200 === 0 ? 1 : 9)),
    ];
    expect(fits.map(({ method }) => method)).toEqual(['none', 'mean', 'mean']);
    expect(fits.flatMap((fit) => classedZones(FIELD, fit, [5]))).toEqual([]);
  });
});

test('a limit counts as half, and two samples of one place as their mean', () => {
  const readings = [amount(100), amount(10_000), amount(50, '<'), NOT_DETECTED].map(
    (one, index) => ({ ...one, place: Math.max(0, index - 1) }),
  );
  expect([...amountsByPlace({ kind: 'threat', readings }, '').values()]).toEqual([
    1000,
    25,
    'absent',
  ]);
});

test('classes rise, and the least and the most of any values are in different ones', () => {
  const random = seededRandom(31_415);
  for (let run = 0; run < 200; run++) {
    const [scale, spread] = [10 ** random(-2, 7), 10 ** random(-3, 1)];
    const values = Array.from({ length: 2 + (run % 30) }, () => scale * (1 + spread * random()));
    const breaks = classBreaks(values);
    expect(breaks).toEqual([...new Set(breaks)].sort((a, b) => a - b));
    expect(rankOf(Math.min(...values), breaks)).toBe(0);
    expect(rankOf(Math.max(...values), breaks)).toBe(breaks.length);
    expect(breaks.length).toBeGreaterThan(0);
  }
});
