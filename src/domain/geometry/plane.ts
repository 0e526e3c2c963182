import { EARTH_RADIUS_M, offset, type LatLng } from './point';

/** A place on a flat map of one field, in metres. */
export interface Spot {
  x: number;
  y: number;
}

export type Edge = readonly [from: Spot, to: Spot];

export interface Plane {
  toSpot: (point: LatLng) => Spot;
  toPoint: (spot: Spot) => LatLng;
}

const RADIANS = Math.PI / 180;
const METRES_PER_DEGREE = EARTH_RADIUS_M * RADIANS;

/** A flat map around `origin`, with its x axis turned so many radians anticlockwise from east. */
export function planeAt(origin: LatLng, turn = 0): Plane {
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const shrink = Math.cos(origin.lat * RADIANS);
  return {
    toSpot({ lat, lng }) {
      const east = (lng - origin.lng) * METRES_PER_DEGREE * shrink;
      const north = (lat - origin.lat) * METRES_PER_DEGREE;
      return { x: east * cos + north * sin, y: north * cos - east * sin };
    },
    toPoint: ({ x, y }) => offset(origin, x * cos - y * sin, x * sin + y * cos),
  };
}

export function edgesOf(ring: readonly Spot[]): Edge[] {
  return ring.map((to, index) => [ring.at(index - 1) ?? to, to]);
}

export function gapBetween(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function gapToEdge(spot: Spot, [from, to]: Edge): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((spot.x - from.x) * dx + (spot.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return gapBetween(spot, { x: from.x + share * dx, y: from.y + share * dy });
}
