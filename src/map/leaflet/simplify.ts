/** The index in a path of the corner that is farthest from the line between two others, or -1. */
function farthestBetween(
  path: readonly number[],
  from: number,
  to: number,
  tolerance: number,
): number {
  const startX = path[from] as number;
  const startY = path[from + 1] as number;
  const runX = (path[to] as number) - startX;
  const runY = (path[to + 1] as number) - startY;
  const squaredLength = runX * runX + runY * runY || Infinity;
  let farthest = -1;
  let greatest = tolerance * tolerance;
  for (let index = from + 2; index < to; index += 2) {
    const x = (path[index] as number) - startX;
    const y = (path[index + 1] as number) - startY;
    const along = Math.max(0, Math.min(1, (x * runX + y * runY) / squaredLength));
    const asideX = x - along * runX;
    const asideY = y - along * runY;
    const squaredDistance = asideX * asideX + asideY * asideY;
    if (squaredDistance <= greatest) continue;
    greatest = squaredDistance;
    farthest = index;
  }
  return farthest;
}

/**
 * The indices of the corners that keep a path, of x and y in turn, within a tolerance of itself, by
 * Douglas and Peucker's method. Leaflet's own wants an object for each corner, at each zoom.
 */
export function cornersToKeep(path: readonly number[], tolerance: number): number[] {
  if (path.length === 0) return [];
  const kept = [0];
  const ahead = [path.length - 2];
  while (ahead.length > 0) {
    const from = kept[kept.length - 1] as number;
    const farthest = farthestBetween(path, from, ahead[ahead.length - 1] as number, tolerance);
    if (farthest < 0) kept.push(ahead.pop() as number);
    else ahead.push(farthest);
  }
  return kept;
}
