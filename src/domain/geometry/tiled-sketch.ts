import { extentOf, type Boundary } from './boundary';
import { TILE_SIZE, toPixel } from './mercator';
import type { LatLng } from './point';
import { pathOf, type Sketch } from './sketch';

export interface PlacedTile {
  url: string;
  x: number;
  y: number;
  side: number;
}

const BOX = 100;
const MARGIN = 1.3;
/** In pixels at zoom 0: about 40 m, for a boundary that has no size. */
const MIN_SPAN = 0.00025;

export function tileUrl(template: string, z: number, x: number, y: number): string {
  const values: Record<string, string | number> = { z, x, y, s: 'a', r: '' };
  return template.replace(/\{([zxysr])\}/g, (_match, name: string) => String(values[name]));
}

/** A boundary around `centre` in a box of 100 by 100, with the four tiles at most that lie under it. */
export function tiledSketch(
  boundary: Boundary,
  centre: LatLng,
  source: { url: string; maxZoom: number },
): { path: string; tiles: PlacedTile[] } {
  const middle = toPixel(centre, 0);
  const span = extentOf(boundary)
    .map((point) => toPixel(point, 0))
    .map(({ x, y }) => 2 * MARGIN * Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)))
    .reduce((widest, next) => Math.max(widest, next), MIN_SPAN);
  const [left, top, scale] = [middle.x - span / 2, middle.y - span / 2, BOX / span];
  const place: Sketch['place'] = (point) => {
    const { x, y } = toPixel(point, 0);
    return { x: (x - left) * scale, y: (y - top) * scale };
  };

  const zoom = Math.max(0, Math.min(source.maxZoom, Math.floor(Math.log2(TILE_SIZE / span))));
  const side = TILE_SIZE / 2 ** zoom;
  const steps = (from: number): number[] =>
    [...new Set([from, from + span].map((edge) => Math.floor(edge / side)))].filter(
      (step) => step >= 0 && step < 2 ** zoom,
    );
  const tiles = steps(left).flatMap((column) =>
    steps(top).map((row) => ({
      url: tileUrl(source.url, zoom, column, row),
      x: (column * side - left) * scale,
      y: (row * side - top) * scale,
      side: side * scale,
    })),
  );
  return { path: pathOf(boundary, place), tiles };
}
