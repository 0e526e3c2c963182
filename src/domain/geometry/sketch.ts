import { extentOf, outlineRings, type Boundary } from './boundary';
import { round } from '../numbers';
import { boundsOf, DEFAULT_CENTRE, type LatLng } from './point';

export interface Sketch {
  /** SVG path data, to be filled by the even-odd rule. Empty when the place is unknown. */
  path: string;
  place: (point: LatLng) => { x: number; y: number };
}

/** SVG path data for a boundary, with each point where `place` puts it. */
export function pathOf(boundary: Boundary, place: Sketch['place']): string {
  const corners = (ring: readonly LatLng[]): string[] =>
    ring.map(place).map(({ x, y }) => `${x} ${y}`);
  return outlineRings(boundary)
    .map((ring) => `M${corners(ring).join('L')}Z`)
    .join('');
}

/** Fits a boundary, north up and true to shape, into a box: for thumbnails and reports. */
export function sketch(
  boundary: Boundary,
  box: { width: number; height: number; padding: number },
  alsoShow: readonly LatLng[] = [],
): Sketch {
  const { lat, lng } = DEFAULT_CENTRE;
  const { south, west, north, east } = boundsOf([...extentOf(boundary), ...alsoShow]) ?? {
    south: lat,
    north: lat,
    west: lng,
    east: lng,
  };
  const squeeze = Math.cos((((south + north) / 2) * Math.PI) / 180);
  const scale = Math.min(
    (box.width - 2 * box.padding) / ((east - west) * squeeze || 1e-9),
    (box.height - 2 * box.padding) / (north - south || 1e-9),
  );
  const place: Sketch['place'] = (point) => ({
    x: round(box.width / 2 + (point.lng - (west + east) / 2) * squeeze * scale, 1),
    y: round(box.height / 2 - (point.lat - (south + north) / 2) * scale, 1),
  });
  return { path: pathOf(boundary, place), place };
}
