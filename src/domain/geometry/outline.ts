import turfArea from '@turf/area';
import { round } from '../numbers';
import { findCrossing } from './crossing';
import { EARTH_RADIUS_M, isOnEarth, midpoint, roundPoint, samePoint, type LatLng } from './point';

export const MIN_OUTLINE_POINTS = 3;
export const DRAWN_DECIMALS = 5;
/** All that a number can hold of a longitude. */
export const FINEST_DECIMALS = 12;

const TURF_RADIUS_M = 6_371_008.8;
/** One square metre: the grid of drawn points cannot tell anything smaller from a line. */
export const MIN_HECTARES = 0.0001;

type OutlineFault =
  { reason: 'too_few_points' | 'no_area' } | { reason: 'out_of_range' | 'crossed'; at: LatLng };

export interface Outline {
  polygon: LatLng[];
  location: LatLng;
  areaSize: number;
}

/** Drops repeated neighbours and a closing point, which a double tap or GeoJSON leaves behind. */
export function openRing(points: readonly LatLng[]): LatLng[] {
  const ring = points.filter((point, index) => {
    const previous = points[index - 1];
    return !previous || !samePoint(previous, point);
  });
  const [first, last] = [ring[0], ring.at(-1)];
  return ring.length > 1 && first && last && samePoint(first, last) ? ring.slice(0, -1) : ring;
}

/** Degrees of longitude, about 200 m. */
const SHORT_EDGE = 0.002;

/** Turf's edges are not great circles. On a long, thin strip that is 0.4 %, unless they are short. */
function shortEdges(from: LatLng, to: LatLng, halvings = 6): LatLng[] {
  if (halvings === 0 || Math.abs(to.lng - from.lng) <= SHORT_EDGE) return [from];
  const middle = midpoint(from, to);
  return [...shortEdges(from, middle, halvings - 1), ...shortEdges(middle, to, halvings - 1)];
}

export function hectares(ring: readonly LatLng[]): number {
  if (ring.length < MIN_OUTLINE_POINTS) return 0;
  const corners = ring.flatMap((from, at) =>
    shortEdges(from, ring[(at + 1) % ring.length] ?? from),
  );
  const closed = [...corners, ...ring.slice(0, 1)].map(({ lat, lng }) => [lng, lat]);
  const squareMetres = turfArea({ type: 'Polygon', coordinates: [closed] });
  return (squareMetres * (EARTH_RADIUS_M / TURF_RADIUS_M) ** 2) / 10_000;
}

export function centreOf(ring: readonly LatLng[]): LatLng {
  const mean = (axis: keyof LatLng): number =>
    ring.reduce((sum, point) => sum + point[axis], 0) / ring.length;
  return roundPoint({ lat: mean('lat'), lng: mean('lng') }, 4);
}

/** A corner that is not on the globe. */
export function findStray(ring: readonly LatLng[]): LatLng | undefined {
  return ring.find((point, index) => {
    // An edge longer than half the globe is an outline wrapped over the antimeridian.
    const previous = ring.at(index - 1) ?? point;
    return !isOnEarth(point) || Math.abs(point.lng - previous.lng) > 180;
  });
}

export function findFault(ring: readonly LatLng[]): OutlineFault | null {
  const stray = findStray(ring);
  if (stray) return { reason: 'out_of_range', at: stray };
  if (ring.length < MIN_OUTLINE_POINTS) return { reason: 'too_few_points' };
  const crossing = findCrossing(ring);
  if (crossing) return { reason: 'crossed', at: crossing };
  return hectares(ring) < MIN_HECTARES ? { reason: 'no_area' } : null;
}

/**
 * Rounding can push a corner across an edge that it nearly touches. An outline that is sound as it
 * was given then keeps as many more decimals as it needs.
 */
export function roundedSoundly<Checked extends { fault?: { reason: string } }>(
  decimals: number,
  check: (decimals: number) => Checked,
): Checked {
  const usual = check(decimals);
  if (usual.fault?.reason !== 'crossed' && usual.fault?.reason !== 'overlapping') return usual;
  for (const more of [2, FINEST_DECIMALS - decimals]) {
    const finer = check(decimals + more);
    if (!finer.fault) return finer;
  }
  return usual;
}

type Drawn = { outline: Outline; fault?: undefined } | { outline?: undefined; fault: OutlineFault };

/** Rounds, checks and measures drawn points. The phone and the server both decide with this. */
export function drawOutline(points: readonly LatLng[]): Drawn {
  return roundedSoundly(DRAWN_DECIMALS, (decimals) => drawnTo(decimals, points));
}

function drawnTo(decimals: number, points: readonly LatLng[]): Drawn {
  const polygon = openRing(points.map((point) => roundPoint(point, decimals)));
  const fault = findFault(polygon);
  if (fault) return { fault };
  return {
    outline: { polygon, location: centreOf(polygon), areaSize: round(hectares(polygon), 6) },
  };
}
