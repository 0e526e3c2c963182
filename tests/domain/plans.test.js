import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawOutline } from '../../src/domain/geometry/outline';
import { distance, offset } from '../../src/domain/geometry/point';
import { tileCover } from '../../src/domain/geometry/tile-cover';
import { cornersOfWalk, walkOn } from '../../src/domain/geometry/walk';
import { bearing, compassPoint, targetsLeft } from '../../src/domain/guidance';
import { defaultCount, PLAN_PATTERNS, planPoints } from '../../src/domain/plans';
import { seededRandom } from '../../src/domain/random';
import { soundPlan } from '../support/plans';

const ORIGIN = { lat: -33.4, lng: 149.6 };
const at = ([east, north]) => offset(ORIGIN, east, north);
const plot = (...corners) => ({ polygon: corners.map(at), location: ORIGIN });
const box = (width, height) => plot([0, 0], [width, 0], [width, height], [0, height]);

/** A star with a hole at its middle. */
const holedStars = fc
  .tuple(
    fc.integer({ min: -60, max: 60 }),
    fc.array(fc.integer({ min: 90, max: 900 }), { minLength: 5, maxLength: 30 }),
  )
  .map(([lat, radii]) => {
    const location = { lat, lng: 20 };
    const ring = (radiusOf) =>
      [...radii, radii[0]].map((radius, index) => {
        const angle = (2 * Math.PI * (index % radii.length)) / radii.length;
        const point = offset(
          location,
          radiusOf(radius) * Math.cos(angle),
          radiusOf(radius) * Math.sin(angle),
        );
        return [point.lng, point.lat];
      });
    return {
      polygon: [],
      location,
      geometry: { type: 'MultiPolygon', coordinates: [[ring((radius) => radius), ring(() => 45)]] },
    };
  });

test('every plan lies 10 m inside a concave field and clear of its hole', () => {
  const requests = fc.record({
    pattern: fc.constantFrom(...PLAN_PATTERNS),
    count: fc.integer({ min: 1, max: 60 }),
    seed: fc.integer({ min: 1, max: 1e9 }),
  });
  fc.assert(
    fc.property(holedStars, requests, (field, request) => soundPlan(field, request).margin === 10),
    { seed: 2026, numRuns: 120 },
  );
});

test.each(PLAN_PATTERNS)('a %s plan covers every quarter of a field', (pattern) => {
  const { points } = soundPlan(box(400, 200), { pattern, count: 24, seed: 5 });
  const middle = at([200, 100]);
  expect(
    new Set(points.map(({ lat, lng }) => `${lat > middle.lat} ${lng > middle.lng}`)).size,
  ).toBe(4);
});

test('a zigzag walks the length of a field in a W, and a grid in even steps', () => {
  const { points } = planPoints(box(150, 500), { pattern: 'zigzag', count: 17 });
  const steps = (axis) =>
    points.slice(1).map((point, index) => Math.sign(point[axis] - points[index][axis]));
  expect(new Set(steps('lat')).size).toBe(1);
  expect(steps('lng').filter((sign, index, all) => sign !== all[index - 1])).toHaveLength(4);

  const grid = planPoints(box(400, 300), { pattern: 'grid', count: 12 }).points;
  expect(
    new Set(grid.slice(1).map((point, index) => Math.round(distance(point, grid[index])))).size,
  ).toBe(1);
});

/** The length of each step of a plan's walk, in metres. */
const stepsOf = ({ points }) =>
  points.slice(1).map((point, index) => distance(point, points[index]));

test.each([17, 21, 29, 101])(
  'a zigzag of %i points over a square does not bunch or jump',
  (count) => {
    const steps = stepsOf(soundPlan(box(210, 200), { pattern: 'zigzag', count }));
    // Four legs, each across nine tenths of what the margins leave.
    const even = (4 * Math.hypot(0.9 * 180, 190 / 4)) / (count - 1);
    expect(Math.max(...steps.map((step) => Math.abs(step - even)))).toBeLessThan(
      count > 30 ? 25 : 8,
    );
  },
);

test.each(['grid', 'random'])(
  'a %s plan is walked along the arms of a U, not to and fro between them',
  (pattern) => {
    const field = plot(
      [0, 0],
      [300, 0],
      [300, 250],
      [230, 250],
      [230, 70],
      [70, 70],
      [70, 250],
      [0, 250],
    );
    for (let seed = 1; seed <= 20; seed++) {
      const steps = stepsOf(soundPlan(field, { pattern, count: 20 + seed, seed }));
      // The arms are 160 m apart.
      expect(steps.filter((step) => step > 180).length, `seed ${seed}`).toBeLessThanOrEqual(1);
    }
  },
);

test('a narrow strip narrows the margin, a point stands for a circle, and nothing gives no points', () => {
  expect(soundPlan(box(300, 8), { pattern: 'zigzag', count: 15 }).margin).toBe(2);
  const { points } = planPoints(
    { polygon: [], location: ORIGIN },
    { pattern: 'random', count: 15 },
  );
  expect(points.filter((point) => distance(point, ORIGIN) <= 90)).toHaveLength(15);
  expect(
    planPoints({ polygon: [], location: null }, { pattern: 'grid', count: 15 }).points,
  ).toEqual([]);
});

test('the default is 15 to 30 cores, and a grid keeps its cells within 2 ha', () => {
  expect([0.1, 2, 4, 8, 300].map((hectares) => defaultCount('zigzag', hectares))).toEqual([
    15, 15, 20, 30, 30,
  ]);
  expect([4, 100, 5000].map((hectares) => defaultCount('grid', hectares))).toEqual([20, 50, 200]);
});

test('a bearing runs clockwise from north, and each core settles one planned point', () => {
  const ways = [
    [0, 50],
    [50, 50],
    [0, -50],
    [-50, 0],
    [-1, 50],
  ].map((to) => bearing(ORIGIN, at(to)));
  expect(ways.map(Math.round)).toEqual([0, 45, 180, 270, 359]);
  expect(ways.map(compassPoint)).toEqual(['N', 'NE', 'S', 'W', 'N']);

  const targets = [
    [0, 0],
    [8, 0],
    [100, 0],
    [200, 0],
  ].map(at);
  const cores = [
    { location: at([6, 0]) },
    { location: at([130, 0]), target: targets[2] },
    { location: at([250, 0]) },
  ];
  expect(targetsLeft(targets, cores)).toEqual([targets[0], targets[3]]);
});

test('a shaky walk that stands about and overshoots its start makes a valid outline of the right size', () => {
  const corners = [
    [0, 0],
    [200, 0],
    [200, 100],
    [100, 100],
    [100, 200],
    [0, 200],
    [0, 0],
    [25, 0],
  ];
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed * 7919);
    let track = [];
    corners.slice(1).forEach(([toEast, toNorth], index) => {
      const [east, north] = corners[index];
      for (let step = 0; step < 120; step++) {
        const share = Math.min(1, step / 100);
        const place = [
          east + share * (toEast - east) + random(-1.5, 1.5),
          north + share * (toNorth - north) + random(-1.5, 1.5),
        ];
        track = walkOn(track, { ...at(place), accuracy: 5 });
      }
    });
    const { outline } = drawOutline(cornersOfWalk(track));
    expect(outline?.areaSize, `seed ${seed}`).toBeCloseTo(3, 0.7);
    expect(outline.polygon.length).toBeLessThan(track.length / 2);
  }
});

test('imagery is kept a whole zoom at a time, within its limit', () => {
  const [whole, cut] = [2000, 100].map((limit) => tileCover([box(900, 900)], 18, limit));
  expect([whole.isWhole, whole.tiles.at(-1).z, cut.isWhole]).toEqual([true, 18, false]);
  expect(cut.tiles).toEqual(whole.tiles.filter(({ z }) => z <= cut.tiles.at(-1).z));
  expect(cut.tiles.length).toBeLessThanOrEqual(100);
});
