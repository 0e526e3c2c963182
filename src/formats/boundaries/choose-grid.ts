import { FileError } from '../../domain/imports';
import { startOf, type Layer, type Position } from './features';
import type { Convert, Grid } from './grid';

const unchanged: Convert = (position) => position;
const DEGREES: Grid = {
  name: 'WGS 84',
  inDegrees: true,
  near: () => unchanged,
  convert: unchanged,
};
const PLAIN_WGS84 = /CRS:?84$|^(.*EPSG\D*)?4326$|^GEOGCS\["(GCS_)?WGS[_ ]?(19)?84"/i;

async function findGrid(name: string): Promise<Grid | null> {
  return PLAIN_WGS84.test(name) ? DEGREES : (await import('./projected-grid')).projectedGrid(name);
}

/** One stray feature does not decide. */
const most = (starts: Position[], test: (position: Position) => unknown): boolean =>
  starts.filter(test).length * 2 >= starts.length;

/**
 * The grid that a layer states, unless its coordinates belie that. Otherwise the one that the user
 * has named. Null means that the user must be asked. A grid that cannot be placed is refused.
 */
export async function gridFor(layer: Layer, answer: string | undefined): Promise<Grid | null> {
  const starts = layer.features
    .map((feature) => startOf(feature) ?? [NaN])
    .filter((position) => position.every(Number.isFinite));
  if (starts.length === 0) return DEGREES;
  const inDegrees = most(starts, (position) => position.every((value) => Math.abs(value) <= 360));
  function placed(grid: Grid): Grid {
    if (most(starts, grid.near)) return grid;
    throw new FileError({ cause: 'unplaced_grid', value: grid.name });
  }

  const stated = layer.grid ? await findGrid(layer.grid) : null;
  if (stated?.inDegrees === inDegrees) return placed(stated);
  const isPlain = inDegrees && !layer.grid;
  if (!answer) return isPlain ? DEGREES : null;
  const named = await findGrid(answer.trim());
  if (!named) throw new FileError({ cause: 'unknown_grid', value: answer });
  return isPlain && !named.inDegrees ? DEGREES : placed(named);
}
