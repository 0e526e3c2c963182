import { isClockwise, ringContains } from './boundary';
import { hectares, MIN_OUTLINE_POINTS } from './outline';
import { boundsOf, type Bounds, type LatLng } from './point';

type Ring = readonly LatLng[];

const keyOf = ({ lat, lng }: LatLng): string => `${lng} ${lat}`;

/**
 * Cuts a ring at each corner that it comes back to, which is how shapefiles hold a hole that touches
 * the edge. What is left of a spike has no area, and is dropped.
 */
export function loopsOf(ring: Ring): Ring[] {
  const loops: Ring[] = [];
  const path: LatLng[] = [];
  const visited = new Map<string, number>();
  for (const corner of ring) {
    const key = keyOf(corner);
    const earlier = visited.get(key);
    if (earlier === undefined) {
      visited.set(key, path.push(corner) - 1);
      continue;
    }
    const detour = path.splice(earlier + 1);
    for (const left of detour) visited.delete(keyOf(left));
    loops.push([corner, ...detour]);
  }
  return [path, ...loops].filter((loop) => loop.length >= MIN_OUTLINE_POINTS);
}

/** The same for any two rings with the same corners, wherever they start and whichever way they run. */
export function ringKey(ring: Ring): string {
  const keys = (isClockwise(ring) ? ring.toReversed() : ring).map(keyOf);
  const start = keys.indexOf(keys.reduce((least, key) => (key < least ? key : least)));
  return [...keys.slice(start), ...keys.slice(0, start)].join();
}

/** A point strictly inside a ring. A corner would not do, since it may lie on another ring. */
function innerPoint(ring: Ring, { south, north }: Bounds): LatLng {
  // Slightly off the middle, where a regular shape has corners.
  const lat = south + (north - south) * 0.4983;
  const cuts = ring.flatMap((to, index) => {
    const from = ring.at(index - 1) ?? to;
    if (from.lat > lat === to.lat > lat) return [];
    return from.lng + ((lat - from.lat) / (to.lat - from.lat)) * (to.lng - from.lng);
  });
  const [west = 0, east = 0] = cuts.sort((a, b) => a - b);
  return { lat, lng: (west + east) / 2 };
}

export interface NestedRing {
  ring: Ring;
  size: number;
  /** The outer ring that this one is a hole in. */
  holeIn: NestedRing | null;
}

/** Tells holes from land by what lies inside what, largest ring first. Files' winding is not reliable. */
export function nestRings(rings: readonly Ring[]): NestedRing[] {
  const measured = rings
    .flatMap((ring) => {
      const bounds = boundsOf(ring);
      return bounds ? { ring, bounds, size: hectares(ring) } : [];
    })
    .sort((a, b) => b.size - a.size);
  const nested: (NestedRing & { bounds: Bounds })[] = [];
  for (const next of measured) {
    const point = innerPoint(next.ring, next.bounds);
    const around = nested.findLast(
      ({ ring, bounds: { south, west, north, east } }) =>
        point.lat > south &&
        point.lat < north &&
        point.lng > west &&
        point.lng < east &&
        ringContains(ring, point),
    );
    nested.push({ ...next, holeIn: around && !around.holeIn ? around : null });
  }
  return nested;
}

/** Hectares, without the holes. */
export function landOf(nested: readonly NestedRing[]): number {
  return nested.reduce((sum, { size, holeIn }) => sum + (holeIn ? -size : size), 0);
}
