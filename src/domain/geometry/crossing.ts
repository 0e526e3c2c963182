import type { LatLng } from './point';

interface Edge {
  ring: readonly LatLng[];
  index: number;
  from: LatLng;
  to: LatLng;
  west: number;
  east: number;
}

export interface Crossing {
  at: LatLng;
  /** The two edges, each by the index of the corner that it starts from. */
  edges: [number, number];
}

/** Degrees, about 3 cm. Rings that were drawn touching overlap by less once they are rounded. */
const GRAZE = 3e-7;

/** Square degrees. Far below any real turn, and above the rounding noise of collinear points. */
const STRAIGHT = 1e-16;

/** Which side of the line from `a` to `b` a point is on: 1, -1, or 0 for on it. */
function side(a: LatLng, b: LatLng, point: LatLng): number {
  const cross = (b.lng - a.lng) * (point.lat - a.lat) - (b.lat - a.lat) * (point.lng - a.lng);
  return Math.abs(cross) < STRAIGHT ? 0 : Math.sign(cross);
}

function touches({ from, to, west, east }: Edge, point: LatLng): boolean {
  return (
    point.lng >= west &&
    point.lng <= east &&
    point.lat >= Math.min(from.lat, to.lat) &&
    point.lat <= Math.max(from.lat, to.lat) &&
    side(from, to, point) === 0
  );
}

function meetingPoint(a: Edge, b: Edge): LatLng | null {
  const crosses =
    side(a.from, a.to, b.from) * side(a.from, a.to, b.to) < 0 &&
    side(b.from, b.to, a.from) * side(b.from, b.to, a.to) < 0;
  if (!crosses) {
    const touching = [b.from, b.to].find((end) => touches(a, end));
    return touching ?? [a.from, a.to].find((end) => touches(b, end)) ?? null;
  }
  const [ax, ay] = [a.to.lng - a.from.lng, a.to.lat - a.from.lat];
  const [bx, by] = [b.to.lng - b.from.lng, b.to.lat - b.from.lat];
  const along =
    ((b.from.lng - a.from.lng) * by - (b.from.lat - a.from.lat) * bx) / (ax * by - ay * bx);
  return { lat: a.from.lat + along * ay, lng: a.from.lng + along * ax };
}

function grazes({ from, to }: Edge, other: Edge): boolean {
  const [east, north] = [to.lng - from.lng, to.lat - from.lat];
  return [other.from, other.to].some(({ lat, lng }) => {
    const cross = east * (lat - from.lat) - north * (lng - from.lng);
    return Math.abs(cross) <= GRAZE * Math.hypot(east, north);
  });
}

/** A ring may touch another ring, but not itself. */
function clash(a: Edge, b: Edge): LatLng | null {
  if (Math.max(a.from.lat, a.to.lat) < Math.min(b.from.lat, b.to.lat)) return null;
  if (Math.min(a.from.lat, a.to.lat) > Math.max(b.from.lat, b.to.lat)) return null;
  if (a.ring !== b.ring) return grazes(a, b) || grazes(b, a) ? null : meetingPoint(a, b);
  const gap = Math.abs(a.index - b.index);
  return gap === 1 || gap === a.ring.length - 1 ? null : meetingPoint(a, b);
}

function edgesOf(ring: readonly LatLng[]): Edge[] {
  return ring.map((from, index) => {
    const to = ring[(index + 1) % ring.length] ?? from;
    const [west, east] = [Math.min(from.lng, to.lng), Math.max(from.lng, to.lng)];
    return { ring, index, from, to, west, east };
  });
}

/** Over twice what the most points that can be drawn could need. */
const MAX_COMPARISONS = 30_000_000;

/**
 * Where open rings cross, or null. Edges are swept from west to east, so each is compared only with
 * the few that share its longitudes. A huge zigzag defeats that, and is given up on.
 */
export function sweep(rings: readonly (readonly LatLng[])[]): Crossing | 'too_intricate' | null {
  let active: Edge[] = [];
  let comparisons = 0;
  for (const edge of rings.flatMap(edgesOf).sort((a, b) => a.west - b.west)) {
    active = active.filter((other) => other.east >= edge.west);
    comparisons += active.length;
    if (comparisons > MAX_COMPARISONS) return 'too_intricate';
    for (const other of active) {
      const at = clash(edge, other);
      if (at) return { at, edges: [other.index, edge.index] };
    }
    active.push(edge);
  }
  return null;
}

/** A place where an open ring crosses or touches itself, or null. */
export function findCrossing(ring: readonly LatLng[]): LatLng | null {
  const found = sweep([ring]);
  return found === 'too_intricate' ? (ring[0] ?? null) : (found?.at ?? null);
}
