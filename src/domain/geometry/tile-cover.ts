import { extentOf, type Boundary } from './boundary';
import { TILE_SIZE, toPixel } from './mercator';
import { boundsOf } from './point';

export interface Tile {
  z: number;
  x: number;
  y: number;
}

/** Further out than this a farm is a dot. */
const WIDEST_ZOOM = 9;

/** The tiles under a boundary at one zoom, and a ring around them to fill the rest of a screen. */
function* tilesAround(boundary: Boundary, z: number): Generator<Tile> {
  const bounds = boundsOf(extentOf(boundary));
  if (!bounds) return;
  const from = toPixel({ lat: bounds.north, lng: bounds.west }, z);
  const to = toPixel({ lat: bounds.south, lng: bounds.east }, z);
  const step = (pixel: number, by: number): number =>
    Math.max(0, Math.min(2 ** z - 1, Math.floor(pixel / TILE_SIZE) + by));
  for (let x = step(from.x, -1); x <= step(to.x, 1); x++) {
    for (let y = step(from.y, -1); y <= step(to.y, 1); y++) yield { z, x, y };
  }
}

/** The tiles that show these boundaries, a whole zoom at a time for as long as they fit the limit. */
export function tileCover(
  boundaries: readonly Boundary[],
  maxZoom: number,
  limit: number,
): { tiles: Tile[]; isWhole: boolean } {
  const tiles: Tile[] = [];
  for (let z = Math.min(WIDEST_ZOOM, maxZoom); z <= maxZoom; z++) {
    const level = new Map<string, Tile>();
    for (const boundary of boundaries) {
      for (const tile of tilesAround(boundary, z)) {
        level.set(`${tile.x} ${tile.y}`, tile);
        if (tiles.length + level.size > limit) return { tiles, isWhole: false };
      }
    }
    tiles.push(...level.values());
  }
  return { tiles, isWhole: true };
}
