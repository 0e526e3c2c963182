import { outlineRings, type Boundary } from './boundary';
import { edgesOf, gapToEdge, planeAt, type Edge, type Plane, type Spot } from './plane';
import type { LatLng } from './point';

/** A field laid flat, with its length along x. */
export interface Ground extends Plane {
  /** Radians anticlockwise from east. */
  turn: number;
  edges: Edge[];
  low: Spot;
  high: Spot;
}

const TURNS = 90;
/** Bounds the work for a field whose small parts lie far apart. */
const MAX_ROWS = 4000;

export function boxOf(spots: readonly Spot[]): Pick<Ground, 'low' | 'high'> {
  const low = { x: Infinity, y: Infinity };
  const high = { x: -Infinity, y: -Infinity };
  for (const { x, y } of spots) {
    [low.x, low.y] = [Math.min(low.x, x), Math.min(low.y, y)];
    [high.x, high.y] = [Math.max(high.x, x), Math.max(high.y, y)];
  }
  return { low, high };
}

/** The turn that puts the corners in the smallest box, which is how a field's rows tend to run. */
function grainOf(origin: LatLng, corners: readonly LatLng[]): number {
  let best = { turn: 0, size: Infinity };
  for (let step = 0; step < TURNS; step++) {
    const turn = (step / TURNS) * (Math.PI / 2);
    const { low, high } = boxOf(corners.map(planeAt(origin, turn).toSpot));
    const [width, height] = [high.x - low.x, high.y - low.y];
    if (width * height >= best.size) continue;
    best = { turn: width >= height ? turn : turn - Math.PI / 2, size: width * height };
  }
  return best.turn;
}

/** Null for an area that has neither an outline nor a location. */
export function groundOf(boundary: Boundary): Ground | null {
  const rings = outlineRings(boundary);
  const corners = rings.flat();
  const [origin] = corners;
  if (!origin) return null;
  const turn = grainOf(origin, corners);
  const plane = planeAt(origin, turn);
  const flat = rings.map((ring) => ring.map(plane.toSpot));
  return { ...plane, ...boxOf(flat.flat()), turn, edges: flat.flatMap(edgesOf) };
}

/** Where a row is inside the field, by the even-odd rule. */
function stretchesAt(edges: readonly Edge[], y: number): [from: number, to: number][] {
  const crossings = edges
    .filter(([from, to]) => from.y > y !== to.y > y)
    .map(([from, to]) => from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x))
    .sort((a, b) => a - b);
  return crossings.flatMap((x, index) => (index % 2 === 1 ? [[crossings[index - 1] ?? x, x]] : []));
}

/** Evenly spaced values between two ends, laid out from the middle. */
function stepsAcross(low: number, high: number, spacing: number): number[] {
  const count = Math.max(1, Math.round((high - low) / spacing));
  const first = (low + high - (count - 1) * spacing) / 2;
  return Array.from({ length: count }, (_, index) => first + index * spacing);
}

/** The rows of a square lattice, holding only the nodes that are `margin` inside every edge. */
export function latticeOn({ edges, low, high }: Ground, spacing: number, margin: number): Spot[][] {
  const [firstColumn = 0] = stepsAcross(low.x, high.x, spacing);
  const rows = stepsAcross(low.y, high.y, Math.max(spacing, (high.y - low.y) / MAX_ROWS));
  return rows.map((y) => {
    const near = edges.filter(
      ([from, to]) => Math.min(from.y, to.y) - margin <= y && Math.max(from.y, to.y) + margin >= y,
    );
    const row: Spot[] = [];
    for (const [from, to] of stretchesAt(near, y)) {
      const start = firstColumn + Math.ceil((from - firstColumn) / spacing) * spacing;
      for (let x = start; x < to; x += spacing) {
        if (near.every((edge) => gapToEdge({ x, y }, edge) >= margin)) row.push({ x, y });
      }
    }
    return row;
  });
}

/** Square metres, near enough to choose a spacing by. */
export function roughSizeOf({ edges, low, high }: Ground): number {
  const spacing = (high.y - low.y) / 200;
  if (spacing === 0) return 0;
  return stepsAcross(low.y, high.y, spacing)
    .flatMap((y) => stretchesAt(edges, y))
    .reduce((sum, [from, to]) => sum + (to - from) * spacing, 0);
}
