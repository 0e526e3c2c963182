import type { LatLng } from './point';

interface Edge {
  index: number;
  from: LatLng;
  to: LatLng;
  west: number;
  east: number;
}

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

/**
 * A place where an open ring crosses or touches itself, or null. Edges are swept from west to east,
 * so each is compared only with the few that share its longitudes.
 */
export function findCrossing(ring: readonly LatLng[]): LatLng | null {
  const edges = ring.map((from, index): Edge => {
    const to = ring[(index + 1) % ring.length] ?? from;
    return { index, from, to, west: Math.min(from.lng, to.lng), east: Math.max(from.lng, to.lng) };
  });
  let active: Edge[] = [];
  for (const edge of edges.sort((a, b) => a.west - b.west)) {
    active = active.filter((other) => other.east >= edge.west);
    for (const other of active) {
      const gap = Math.abs(other.index - edge.index);
      const neighbours = gap === 1 || gap === ring.length - 1;
      const point = neighbours ? null : meetingPoint(edge, other);
      if (point) return point;
    }
    active.push(edge);
  }
  return null;
}
