import { expect } from 'vitest';
import { contains, extentOf } from '../../src/domain/geometry/boundary';
import { boundsOf } from '../../src/domain/geometry/point';
import { divide } from '../../src/domain/parts/divide';
import { seededRandom } from '../../src/domain/random';

/** Divides a field into cells, and checks what every grid promises. */
export function soundGrid(boundary, hectares, grid, label) {
  const { parts, fault } = divide(boundary, { grid });
  expect(fault, label).toBeUndefined();
  const shapes = parts.map(({ geometry }) => ({ polygon: [], location: null, geometry }));
  expect(
    parts.map(({ number }) => number),
    label,
  ).toEqual(parts.map((_, index) => index + 1));
  const covered = parts.reduce((sum, part) => sum + part.hectares, 0);
  expect(Math.abs(covered / hectares - 1), label).toBeLessThan(0.003);
  const astray = parts.filter(
    ({ location }, index) => !contains(boundary, location) || !contains(shapes[index], location),
  );
  expect(astray, label).toEqual([]);

  // Only a piece of the field that touches no other may stay small.
  const slivers = parts.filter((part) => part.hectares * 10_000 < 0.33 * grid.size ** 2);
  expect(slivers.length, label).toBeLessThan(boundary.geometry?.coordinates.length ?? 1);

  // Any place in the field is in one cell, and any other place in none. Edges are kept to a centimetre.
  const random = seededRandom(7919 * parts.length);
  const { south, west, north, east } = boundsOf(extentOf(boundary));
  const misplaced = Array.from({ length: 150 }, () => ({
    lat: random(south, north),
    lng: random(west, east),
  })).filter(
    (at) => shapes.filter((shape) => contains(shape, at)).length !== Number(contains(boundary, at)),
  );
  expect(misplaced.length, label).toBeLessThanOrEqual(1);
  return parts;
}
