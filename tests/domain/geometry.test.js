import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, windRings } from '../../src/domain/geometry/boundary';
import { fromPixel, toPixel } from '../../src/domain/geometry/mercator';
import { centreOf, drawOutline, findFault, hectares } from '../../src/domain/geometry/outline';
import { circleRing, offset } from '../../src/domain/geometry/point';
import { tiledSketch } from '../../src/domain/geometry/tiled-sketch';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 2026, numRuns: 300 });
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const places = fc.record({ lat: between(-70, 70), lng: between(-179, 179) });

/** Corners in turn around a centre, each at its own distance, never cross, and are often concave. */
const fields = fc
  .tuple(places, fc.array(between(30, 1500), { minLength: 3, maxLength: 40 }))
  .map(([centre, radii]) => ({
    centre,
    ring: radii.map((radius, index) => {
      const angle = (2 * Math.PI * index) / radii.length;
      return offset(centre, radius * Math.cos(angle), radius * Math.sin(angle));
    }),
  }));

/** Signed spherical excess, by Van Oosterom and Strackee's formula over a fan of triangles. */
function excessHectares(ring) {
  const [a, ...others] = ring.map(({ lat, lng }) => {
    const [phi, lambda] = [lat, lng].map((degrees) => (degrees * Math.PI) / 180);
    return [Math.cos(phi) * Math.cos(lambda), Math.cos(phi) * Math.sin(lambda), Math.sin(phi)];
  });
  const dot = (u, v) => u.reduce((sum, part, axis) => sum + part * v[axis], 0);
  const cross = (u, v) =>
    [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
  const fromA = (u) => u.map((part, axis) => part - a[axis]);
  const excess = others.slice(1).reduce((sum, c, index) => {
    const b = others[index];
    return (
      sum + 2 * Math.atan2(dot(a, cross(fromA(b), fromA(c))), 1 + dot(a, b) + dot(b, c) + dot(c, a))
    );
  }, 0);
  return (excess * 6_371_009 ** 2) / 10_000;
}

test('a size agrees with the spherical excess', () => {
  holds(fields, ({ ring }) => {
    // Edges are great circles in one formula only, which shows on long slivers far from the equator.
    expect(Math.abs(hectares(ring) / excessHectares(ring) - 1)).toBeLessThan(0.005);
  });
  holds(places, between(20, 2000), (centre, radius) => {
    const ring = circleRing(centre, radius);
    expect(hectares(ring) / excessHectares(ring)).toBeCloseTo(1, 5);
  });
});

test('a size does not depend on the first corner or the direction', () => {
  holds(fields, fc.nat(), ({ ring }, step) => {
    const first = step % ring.length;
    const turned = [...ring.slice(first), ...ring.slice(0, first)].toReversed();
    expect(hectares(turned)).toBeCloseTo(hectares(ring), 5);
  });
});

test('a simple outline is accepted and holds its centre, and no distant point', () => {
  holds(fields, ({ centre, ring }) => {
    expect(findFault(ring)).toBeNull();
    expect(contains({ polygon: ring }, centre)).toBe(true);
    expect(contains({ polygon: ring }, offset(centre, 1600, 0))).toBe(false);
  });
});

test('swapping two corners of a convex outline makes it cross itself', () => {
  holds(places, fc.integer({ min: 0, max: 34 }), (centre, index) => {
    const ring = circleRing(centre, 300);
    [ring[index], ring[index + 1]] = [ring[index + 1], ring[index]];
    expect(findFault(ring)).toMatchObject({ reason: 'crossed' });
  });
});

test('drawn points round to 5 decimals and their mean to 4, and doing it again changes nothing', () => {
  holds(places, (centre) => {
    const ring = circleRing(centre, 200);
    const { outline } = drawOutline([...ring, ring[0]]);
    expect(outline.polygon).toHaveLength(ring.length);
    for (const { lat } of outline.polygon) expect(lat).toBe(Number(lat.toFixed(5)));
    expect(drawOutline(outline.polygon).outline).toEqual(outline);
  });
  expect(
    centreOf([
      { lat: 0, lng: 0 },
      { lat: 1, lng: 0 },
      { lat: 0, lng: 2 },
    ]),
  ).toEqual({ lat: 0.3333, lng: 0.6667 });
});

test.each([
  [
    'too_few_points',
    [
      [0, 0],
      [0, 1],
      [0, 1],
    ],
  ],
  [
    'no_area',
    [
      [0, 0],
      [0, 0.001],
      [0, 0.002],
    ],
  ],
  [
    'out_of_range',
    [
      [0, 0],
      [0, 1],
      [91, 1],
    ],
  ],
  [
    'out_of_range',
    [
      [0, 179.9],
      [0, -179.9],
      [1, 179.9],
    ],
  ],
])('%s is refused', (reason, pairs) => {
  expect(drawOutline(pairs.map(([lat, lng]) => ({ lat, lng }))).fault.reason).toBe(reason);
});

test('holes are wound against their outer rings, whichever way they came', () => {
  holds(places, fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }), (centre, flips) => {
    const nested = [300, 200, 100].map((radius) => circleRing(centre, radius));
    const rings = [...nested, circleRing(offset(centre, 900, 0), 100)];
    const wound = windRings(rings.map((ring, index) => (flips[index] ? ring.toReversed() : ring)));
    expect(wound.map((ring) => Math.sign(excessHectares(ring)))).toEqual([1, -1, 1, 1]);
  });
});

test('Web Mercator goes there and back, and names the known tile', () => {
  holds(places, between(0, 21), (place, zoom) => {
    const { lat, lng } = fromPixel(toPixel(place, zoom), zoom);
    expect(Math.hypot(lat - place.lat, lng - place.lng)).toBeLessThan(1e-9);
  });
  const london = { lat: 51.5074, lng: -0.1278 };
  const { tiles } = tiledSketch({ polygon: [], location: london }, london, {
    url: '{z}/{x}/{y}',
    maxZoom: 10,
  });
  expect(tiles.map(({ url }) => url)).toEqual(['10/511/340']);
});

test('at most four tiles cover a thumbnail', () => {
  holds(fields, fc.integer({ min: 10, max: 20 }), ({ centre, ring }, maxZoom) => {
    const { tiles } = tiledSketch({ polygon: ring, location: centre }, centre, {
      url: '',
      maxZoom,
    });
    expect(tiles.length).toBeLessThanOrEqual(4);
    for (const axis of ['x', 'y']) {
      expect(tiles[0][axis]).toBeLessThanOrEqual(0);
      expect(tiles.at(-1)[axis] + tiles[0].side).toBeGreaterThanOrEqual(100);
    }
  });
});
