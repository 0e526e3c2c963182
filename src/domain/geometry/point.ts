import { round } from '../numbers';

export interface LatLng {
  lat: number;
  lng: number;
}

export interface Bounds {
  south: number;
  west: number;
  north: number;
  east: number;
}

export const EARTH_RADIUS_M = 6_371_009;
export const DEFAULT_CENTRE: LatLng = { lat: 21.088992, lng: -101.594029 };

const RADIANS = Math.PI / 180;

export function isOnEarth({ lat, lng }: LatLng): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180;
}

export function roundPoint({ lat, lng }: LatLng, decimals: number): LatLng {
  return { lat: round(lat, decimals), lng: round(lng, decimals) };
}

export function samePoint(a: LatLng, b: LatLng): boolean {
  return a.lat === b.lat && a.lng === b.lng;
}

/** Great-circle distance in metres. */
export function distance(a: LatLng, b: LatLng): number {
  const haversine =
    Math.sin(((b.lat - a.lat) * RADIANS) / 2) ** 2 +
    Math.cos(a.lat * RADIANS) *
      Math.cos(b.lat * RADIANS) *
      Math.sin(((b.lng - a.lng) * RADIANS) / 2) ** 2;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** The point halfway along the great circle between two others. */
export function midpoint(a: LatLng, b: LatLng): LatLng {
  const [from, to, turn] = [a.lat * RADIANS, b.lat * RADIANS, (b.lng - a.lng) * RADIANS];
  const [x, y] = [Math.cos(from) + Math.cos(to) * Math.cos(turn), Math.cos(to) * Math.sin(turn)];
  return {
    lat: Math.atan2(Math.sin(from) + Math.sin(to), Math.hypot(x, y)) / RADIANS,
    lng: a.lng + Math.atan2(y, x) / RADIANS,
  };
}

/** The point so many metres east and north of another. Good over the width of a farm. */
export function offset(from: LatLng, east: number, north: number): LatLng {
  return {
    lat: from.lat + north / EARTH_RADIUS_M / RADIANS,
    lng: from.lng + east / (EARTH_RADIUS_M * Math.cos(from.lat * RADIANS)) / RADIANS,
  };
}

export function circleRing(centre: LatLng, radius: number): LatLng[] {
  return Array.from({ length: 36 }, (_, step) => {
    const angle = step * 10 * RADIANS;
    return offset(centre, radius * Math.cos(angle), radius * Math.sin(angle));
  });
}

export function boundsOf(points: readonly LatLng[]): Bounds | null {
  if (points.length === 0) return null;
  let south = Infinity;
  let west = Infinity;
  let north = -Infinity;
  let east = -Infinity;
  // By index, because iterators add a tenth to the time that a district's fields take to draw.
  for (let index = 0; index < points.length; index++) {
    const { lat, lng } = points[index] as LatLng;
    if (lat < south) south = lat;
    if (lat > north) north = lat;
    if (lng < west) west = lng;
    if (lng > east) east = lng;
  }
  return { south, west, north, east };
}
