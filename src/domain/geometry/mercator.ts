import type { Bounds, LatLng } from './point';

export const TILE_SIZE = 256;

/** Web Mercator is square, which cuts it off short of the poles. */
const MAX_LATITUDE = 85.051129;
const RADIANS = Math.PI / 180;

export interface Pixel {
  x: number;
  y: number;
}

/** Where a point is on a web map of the whole world at this zoom, from its north-west corner. */
export function toPixel({ lat, lng }: LatLng, zoom: number): Pixel {
  const side = TILE_SIZE * 2 ** zoom;
  const latitude = Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lat)) * RADIANS;
  return {
    x: side * (lng / 360 + 0.5),
    y: side * (0.5 - Math.asinh(Math.tan(latitude)) / (2 * Math.PI)),
  };
}

export function fromPixel({ x, y }: Pixel, zoom: number): LatLng {
  const side = TILE_SIZE * 2 ** zoom;
  return {
    lat: Math.atan(Math.sinh((0.5 - y / side) * 2 * Math.PI)) / RADIANS,
    lng: (x / side - 0.5) * 360,
  };
}

/** The middle of these bounds, and the zoom at which they just fill a box: infinite for a point. */
export function viewOf(
  { south, west, north, east }: Bounds,
  box: { width: number; height: number },
): { centre: LatLng; zoom: number } {
  const from = toPixel({ lat: north, lng: west }, 0);
  const to = toPixel({ lat: south, lng: east }, 0);
  return {
    centre: fromPixel({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 0),
    zoom: Math.log2(Math.min(box.width / (to.x - from.x), box.height / (to.y - from.y))),
  };
}
