import type { Boundary } from './geometry/boundary';
import { groundOf, latticeOn, roughSizeOf, type Ground } from './geometry/ground';
import type { Spot } from './geometry/plane';
import { roundPoint, type LatLng } from './geometry/point';
import { nearestTo, routeThrough, shortened } from './geometry/route';
import { seededRandom } from './random';
import { MAX_SUBSAMPLES } from './samples';

export const PLAN_PATTERNS = ['zigzag', 'grid', 'random'] as const;
export type PlanPattern = (typeof PLAN_PATTERNS)[number];

/** Soil near a track, a fence or a ditch is not like the rest of the field. */
export const EDGE_MARGIN_M = 10;
/** The most land that one composite sample stands for well. */
export const UNIT_HECTARES = 8;

const MARGINS_M = [EDGE_MARGIN_M, 5, 2, 1, 0.3];
const GRID_CELL_HECTARES = 2;
const CANDIDATES = 3000;
const MIN_SPACING_M = 0.25;
/** A margin is narrowed when it would leave less of the field than this. */
const MIN_SHARE_KEPT = 0.2;
const ZIGZAG_LEGS = 4;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** About a centimetre. */
export const PLAN_DECIMALS = 7;

export interface PlanRequest {
  pattern: PlanPattern;
  count: number;
  /** Chooses among random plans. A whole number from 1. */
  seed?: number;
}

export interface Plan {
  /** In walking order. A grid has the whole rows and columns that come nearest to the count. */
  points: LatLng[];
  /** How far the points keep from every edge: less than usual in a small or narrow plot. */
  margin: number;
}

/** 15 cores up to 2 ha, rising to 30 at 8 ha. A grid also keeps its cells within 2 ha. */
export function defaultCount(pattern: PlanPattern, hectares: number): number {
  const cores = Math.max(15, Math.min(30, Math.round(10 + 2.5 * hectares)));
  const cells = pattern === 'grid' ? Math.ceil(hectares / GRID_CELL_HECTARES) : 0;
  return Math.min(MAX_SUBSAMPLES, Math.max(cores, cells));
}

/**
 * A lattice's nodes from one end of the field to the other. A slice may end within a column, so each
 * column is shuffled evenly, and any part of it still spans the field's width.
 */
function endToEnd(rows: readonly Spot[][], spacing: number): Spot[] {
  return rows
    .flatMap((row, index) => {
      const shift = (((index * GOLDEN_RATIO) % 1) * spacing) / 2;
      return row.map((spot) => ({ spot, rank: spot.x + shift }));
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ spot }) => spot);
}

/** Cuts the field across its length into slices of equal size, so that each core stands for as much. */
function slicesOf(along: readonly Spot[], count: number): Spot[][] {
  const cut = (index: number): number => Math.floor((index * along.length) / count);
  return Array.from({ length: count }, (_, index) => along.slice(cut(index), cut(index + 1)));
}

/** How far across the field a zigzag is at a point, from 0 to 1. Each turn falls on a point. */
function swingAt(index: number, count: number): number {
  const legs = Math.min(ZIGZAG_LEGS, count - 1);
  const turns = Array.from({ length: legs + 1 }, (_, leg) =>
    Math.round((leg * (count - 1)) / legs),
  );
  const leg = Math.max(
    1,
    turns.findIndex((turn) => turn >= index),
  );
  const [from = 0, to = 1] = turns.slice(leg - 1);
  const share = (index - from) / (to - from);
  return leg % 2 === 0 ? share : 1 - share;
}

/** A W along the field: one point in each slice, swinging from side to side. */
function zigzag(spots: readonly Spot[], count: number): Spot[] {
  return slicesOf(spots, count).flatMap((slice, index) => {
    const swing = count === 1 ? 0.5 : swingAt(index, count);
    const across = slice.toSorted((a, b) => a.y - b.y);
    const { y = 0 } = across[Math.floor((0.05 + 0.9 * swing) * across.length)] ?? {};
    const aim = { x: slice[Math.floor(slice.length / 2)]?.x ?? 0, y };
    return nearestTo(aim, slice) ?? [];
  });
}

/** One point by chance in each slice, so that none of the field is left out. */
function scattered(spots: readonly Spot[], count: number, seed: number): Spot[] {
  const random = seededRandom(seed);
  // Small seeds all begin with a small number.
  random();
  return slicesOf(spots, count).flatMap(
    (slice) => slice[Math.floor(random(0, slice.length))] ?? [],
  );
}

/** Tightens the lattice until it has the count, and walks its rows to and fro. */
function grid(ground: Ground, size: number, count: number, margin: number): Spot[] {
  const miss = ({ length }: Spot[]): number => (length === 0 ? Infinity : Math.abs(length - count));
  let best: Spot[] = [];
  for (let spacing = 1.5 * Math.sqrt(size / count); spacing >= MIN_SPACING_M; spacing *= 0.98) {
    const spots = latticeOn(ground, spacing, margin)
      .filter((row) => row.length > 0)
      .flatMap((row, index) => (index % 2 === 0 ? row : row.toReversed()));
    if (miss(spots) < miss(best) && spots.length <= MAX_SUBSAMPLES) best = spots;
    if (spots.length >= count) break;
  }
  return best;
}

/** Lays sampling points inside a boundary, clear of its edges and holes. */
export function planPoints(boundary: Boundary, { pattern, count, seed = 1 }: PlanRequest): Plan {
  const ground = groundOf(boundary);
  if (!ground) return { points: [], margin: 0 };
  const size = roughSizeOf(ground);
  const spacing = Math.max(MIN_SPACING_M, Math.sqrt(size / CANDIDATES));
  const needed = Math.max(count, (MIN_SHARE_KEPT * size) / spacing ** 2);

  let [margin, spots]: [number, Spot[]] = [0, []];
  for (margin of MARGINS_M) {
    spots = endToEnd(latticeOn(ground, spacing, margin), spacing);
    if (spots.length >= needed) break;
  }
  const wanted = Math.min(count, spots.length);
  if (wanted === 0) return { points: [], margin };

  const layOut = {
    zigzag: () => zigzag(spots, wanted),
    grid: () => shortened(grid(ground, size, wanted, margin)),
    random: () => routeThrough(scattered(spots, wanted, seed)),
  }[pattern];
  return { margin, points: layOut().map((at) => roundPoint(ground.toPoint(at), PLAN_DECIMALS)) };
}
