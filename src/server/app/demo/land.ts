import { offset, roundPoint, type LatLng } from '../../../domain/geometry/point';
import type { DemoFarm } from './farms';
import { nth, type Random } from './random';

const ROAD_M = 16;

/** Lays a farm's fields out in rows, parted by tracks, with uneven sides and the odd cut corner. */
export function layOutFields({ corner, turn, fields }: DemoFarm, random: Random): LatLng[][] {
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const at = (east: number, south: number): LatLng =>
    offset(corner, east * cos + south * sin, east * sin - south * cos);
  const perRow = fields.length > 12 ? 5 : fields.length > 4 ? 3 : 2;
  let [left, top, depth, slant] = [0, 0, 0, 0];

  return fields.map((_field, index) => {
    if (index % perRow === 0) {
      [left, top] = [random(-50, 50), top + depth + ROAD_M];
      [depth, slant] = [random(190, 300), random(-35, 35)];
    }
    const [right, bottom] = [left + random(170, 330), top + depth];
    const nextSlant = random(-35, 35);
    const cut = random() < 0.4 ? random(40, 80) : 0;
    const farCorner = cut
      ? [
          at(right + nextSlant * (1 - cut / depth), bottom - cut),
          at(right + nextSlant - cut * 1.3, bottom),
        ]
      : [at(right + nextSlant, bottom)];
    const ring = [at(left, top), at(right, top), ...farCorner, at(left + slant, bottom)];
    [left, slant] = [right + ROAD_M, nextSlant];
    return ring;
  });
}

/** The point so far along a field's first side, and so far along its last, as shares of each. */
function within(ring: readonly LatLng[], u: number, v: number): LatLng {
  const [origin, across, down] = [nth(ring, 0), nth(ring, 1), nth(ring, ring.length - 1)];
  const along = (axis: keyof LatLng): number =>
    origin[axis] + u * (across[axis] - origin[axis]) + v * (down[axis] - origin[axis]);
  return roundPoint({ lat: along('lat'), lng: along('lng') }, 6);
}

/** The zigzag that a sampler walks across a field, clear of its edges. */
export function zigzag(ring: readonly LatLng[], count: number, random: Random): LatLng[] {
  return Array.from({ length: count }, (_, step) => {
    const u = nth([0.2, 0.45, 0.7, 0.45], step) + random(-0.04, 0.04);
    const v = 0.12 + (0.7 * step) / Math.max(1, count - 1);
    return within(ring, u, v);
  });
}

/** A patch just inside a field's first corner. */
export function cornerPatch(ring: readonly LatLng[]): LatLng[] {
  const shares = [
    [0.06, 0.08],
    [0.38, 0.06],
    [0.3, 0.3],
    [0.08, 0.4],
  ] as const;
  return shares.map(([across, down]) => within(ring, across, down));
}
