import { contours } from 'd3-contour';
import type { Boundary } from '../geometry/boundary';
import {
  boxAround,
  flatten,
  landWithin,
  mapped,
  shared,
  squareMetres,
  without,
  type Land,
  type Mapped,
} from '../geometry/land';
import type { Spot } from '../geometry/plane';
import type { Fit } from './fit';

export interface ClassedZone extends Mapped {
  /** How many breaks it lies above. */
  rank: number;
}

/** The surface is worked out at about this many nodes of a square lattice. */
const NODES = 3600;
/** Columns and rows outside the field, so that no class ends short of its edge. */
const MARGIN = 2;

/** The field cut into classes at `breaks`. It is empty where no surface is justified. */
export function classedZones(
  boundary: Boundary,
  fit: Fit,
  breaks: readonly number[],
): ClassedZone[] {
  const field = flatten(boundary, fit.plane);
  if (fit.method === 'mean' || fit.method === 'none' || field.length === 0) return [];
  const { low, high } = boxAround(field);
  const [width, height] = [high.x - low.x, high.y - low.y];
  const step = Math.max(Math.sqrt((width * height) / NODES), (width + height) / 500);
  const columns = Math.ceil(width / step) + 2 * MARGIN;
  const rows = Math.ceil(height / step) + 2 * MARGIN;
  const spotAt = ([column = 0, row = 0]: number[]): Spot => ({
    x: low.x + (column - MARGIN) * step,
    y: low.y + (row - MARGIN) * step,
  });
  // A contour is traced between nodes as if the value changed evenly, which an organism's logarithm does.
  const scaled = fit.isLogarithmic ? Math.log10 : Number;
  const values = Array.from({ length: columns * rows }, (_, node) => {
    const value = fit.valueAt(spotAt([(node % columns) + 0.5, Math.floor(node / columns) + 0.5]));
    return value === null ? NaN : scaled(value);
  });

  const lattice = contours().size([columns, rows]);
  function landFrom(least: number): Land {
    const rings = lattice.contour(values, least).coordinates.flat();
    return shared(field, landWithin(rings.map((ring) => ring.map(spotAt))));
  }
  const layers = [-Number.MAX_VALUE, ...breaks.map((least) => scaled(least))].map(landFrom);
  return layers.flatMap((layer, rank) => {
    const land = without(layer, layers[rank + 1] ?? []);
    return squareMetres(land) < 1 ? [] : { rank, ...mapped(land, fit.plane) };
  });
}
