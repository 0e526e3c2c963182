import { IMPORT_LIMITS } from '../imports';
import { sweep } from './crossing';
import {
  importedPoint,
  importOutline,
  positionsOf,
  type Imported,
  type ImportedOutline,
} from './imported';
import { hectares, MIN_HECTARES, openRing } from './outline';
import { distance, type LatLng } from './point';
import { landOf, loopsOf, nestRings } from './rings';

/** Of the length walked. Three sides of a square leave a third. */
const MAX_GAP = 0.4;
/** Of the land enclosed. Losing more would mean that the walk went round two fields. */
const MAX_TRIMMED = 0.1;
/** Of a ring's size. Far below what that is known to. */
const MAX_REPAIRED = 0.0001;
const MAX_KNOTS = 300;

type Ring = readonly LatLng[];

/** Cuts a ring wherever it crosses itself, into loops that do not. Null if it is past repair. */
function untangle(tangled: Ring): Ring[] | null {
  const simple: Ring[] = [];
  const pending = loopsOf(tangled);
  let knots = 0;
  for (let ring = pending.pop(); ring; ring = pending.pop()) {
    const crossing = sweep([ring]);
    if (!crossing) {
      if (hectares(ring) >= MIN_HECTARES) simple.push(ring);
      continue;
    }
    if (crossing === 'too_intricate' || ++knots > MAX_KNOTS) return null;
    const [from, to] = [Math.min(...crossing.edges) + 1, Math.max(...crossing.edges) + 1];
    const at = importedPoint([crossing.at.lng, crossing.at.lat]);
    pending.push(...loopsOf([at, ...ring.slice(from, to)]));
    pending.push(...loopsOf([at, ...ring.slice(to), ...ring.slice(0, from)]));
  }
  return simple;
}

/** A real bow-tie changes size when it is cut, so it stays as it is, to be refused. */
function repairRing(ring: Ring): Ring[] {
  const loops = untangle(ring) ?? [];
  const size = hectares(ring);
  return loops.length > 0 && Math.abs(landOf(nestRings(loops)) - size) <= MAX_REPAIRED * size
    ? loops
    : [ring];
}

/** As `importOutline`, but repairs the crossings of a few centimetres that digitising and rounding leave. */
export function repairOutline(polygons: number[][][][]): Imported {
  const given = importOutline(polygons);
  if (given.fault?.reason !== 'crossed') return given;
  const repaired = polygons.map((rings) =>
    rings
      .flatMap((ring) => repairRing(openRing(ring.map(importedPoint))))
      .map((loop) => positionsOf(loop)),
  );
  return importOutline(repaired);
}

/**
 * The outline that a walk goes round, and the metres from its end to its start, or null. A wandering
 * fix, or walking on past the start, leaves small loops, which are cut off.
 */
export function closeTrack(
  positions: number[][],
): { outline: ImportedOutline; gap: number } | null {
  const points = positions.map(importedPoint);
  const [start, end] = [points[0], points.at(-1)];
  if (!start || !end || points.length > IMPORT_LIMITS.areaVertices) return null;
  const gap = distance(start, end);
  const length = points.reduce((sum, to, at) => sum + distance(points[at - 1] ?? to, to), 0);
  const loops = gap <= MAX_GAP * length ? untangle(openRing(points)) : null;
  const [largest, ...rest] = nestRings(loops ?? []);
  const trimmed = rest.reduce((sum, { size }) => sum + size, 0);
  if (!largest || trimmed > MAX_TRIMMED * largest.size) return null;
  const { outline } = importOutline([[positionsOf(largest.ring)]]);
  return outline ? { outline, gap } : null;
}
