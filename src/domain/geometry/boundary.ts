import { circleRing, distance, offset, type LatLng } from './point';

/** An area with no outline stands for a circle of this radius around its location. */
export const CIRCLE_RADIUS_M = 100;

export interface MultiPolygon {
  type: 'MultiPolygon';
  coordinates: number[][][][];
}

/** Where an area is. `geometry`, when present, holds every part and hole of it. */
export interface Boundary {
  polygon: readonly LatLng[];
  location: LatLng | null;
  geometry?: MultiPolygon | null;
}

/** Every ring of the boundary, outer rings and holes alike, to be filled by the even-odd rule. */
export function ringsOf({ polygon, geometry }: Boundary): (readonly LatLng[])[] {
  if (!geometry) return polygon.length > 0 ? [polygon] : [];
  // By index, because destructuring makes an iterator for each of a district's 100,000 corners.
  const pointAt = (position: number[]): LatLng => ({
    lat: position[1] ?? 0,
    lng: position[0] ?? 0,
  });
  return geometry.coordinates.flat().map((ring) => ring.map(pointAt));
}

/** The same, with a circle for an area that has only a location. */
export function outlineRings(boundary: Boundary): (readonly LatLng[])[] {
  const rings = ringsOf(boundary);
  const { location } = boundary;
  return rings.length === 0 && location ? [circleRing(location, CIRCLE_RADIUS_M)] : rings;
}

/** Points whose bounding box holds the whole boundary. */
export function extentOf(boundary: Boundary): LatLng[] {
  const points = ringsOf(boundary).flat();
  const { location } = boundary;
  if (points.length > 0 || !location) return points;
  return [-CIRCLE_RADIUS_M, CIRCLE_RADIUS_M].map((metres) => offset(location, metres, metres));
}

export function ringContains(ring: readonly LatLng[], { lat, lng }: LatLng): boolean {
  let inside = false;
  ring.forEach((to, index) => {
    const from = ring.at(index - 1) ?? to;
    if (from.lat > lat === to.lat > lat) return;
    const edgeLng = from.lng + ((lat - from.lat) / (to.lat - from.lat)) * (to.lng - from.lng);
    if (lng < edgeLng) inside = !inside;
  });
  return inside;
}

export function contains(boundary: Boundary, point: LatLng): boolean {
  const rings = ringsOf(boundary);
  if (rings.length > 0) return rings.filter((ring) => ringContains(ring, point)).length % 2 === 1;
  return boundary.location === null || distance(boundary.location, point) <= CIRCLE_RADIUS_M;
}

export function isClockwise(ring: readonly LatLng[]): boolean {
  const turning = ring.reduce((sum, to, index) => {
    const from = ring.at(index - 1) ?? to;
    return sum + (to.lng - from.lng) * (to.lat + from.lat);
  }, 0);
  return turning > 0;
}

/** The same rings, with outer ones anticlockwise and holes clockwise, so that any fill rule agrees. */
export function windRings(rings: readonly (readonly LatLng[])[]): LatLng[][] {
  return rings.map((ring) => {
    // Three corners vote, because a hole may touch the ring around it at one.
    const around = rings.filter((other) => {
      if (other === ring) return false;
      const corners = ring.slice(0, 3);
      return corners.filter((corner) => ringContains(other, corner)).length > 1;
    });
    return isClockwise(ring) === (around.length % 2 === 1) ? [...ring] : ring.toReversed();
  });
}

/** A boundary as a GeoJSON geometry, which is a point where it has no outline. */
export function geoJsonOf({ geometry, polygon, location }: Boundary): object | null {
  if (geometry) return geometry;
  const ring = [...polygon, ...polygon.slice(0, 1)].map(({ lat, lng }) => [lng, lat]);
  if (ring.length > 0) return { type: 'Polygon', coordinates: [ring] };
  return location && { type: 'Point', coordinates: [location.lng, location.lat] };
}
