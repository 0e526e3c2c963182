import { MIN_OUTLINE_POINTS } from './outline';
import { edgesOf, gapToEdge, planeAt } from './plane';
import type { LatLng } from './point';
import { nestRings } from './rings';

/** An outline that is being drawn or edited, one ring at a time. */
export interface Drawing {
  rings: LatLng[][];
  /** The index of the ring that taps and drags change. */
  active: number;
  /** That ring was finished earlier, so a new corner goes into its nearest side and not at its end. */
  isClosed: boolean;
}

export function newDrawing(corners: LatLng[] = []): Drawing {
  return { rings: [corners], active: 0, isClosed: false };
}

export function drawingOf(rings: LatLng[][], active = 0): Drawing {
  const corners = rings[active];
  return corners ? { rings, active, isClosed: corners.length >= MIN_OUTLINE_POINTS } : newDrawing();
}

export const cornersOf = ({ rings, active }: Drawing): LatLng[] => rings[active] ?? [];

export const isBlank = ({ rings }: Drawing): boolean => rings.every(({ length }) => length === 0);

export function withCorners(drawing: Drawing, corners: LatLng[]): Drawing {
  const isClosed = drawing.isClosed && corners.length >= MIN_OUTLINE_POINTS;
  return { ...drawing, isClosed, rings: drawing.rings.with(drawing.active, corners) };
}

export function addCorner(drawing: Drawing, at: LatLng): Drawing {
  const corners = cornersOf(drawing);
  if (!drawing.isClosed) return withCorners(drawing, [...corners, at]);
  const { toSpot } = planeAt(at);
  // Each side has the index of the corner at which it ends.
  const gaps = edgesOf(corners.map(toSpot)).map((side) => gapToEdge(toSpot(at), side));
  const nearest = gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap)));
  return withCorners(drawing, corners.toSpliced(nearest, 0, at));
}

export function addRing({ rings }: Drawing): Drawing {
  return drawingOf([...rings, []], rings.length);
}

/** A ring that was added and then left with no corner is dropped. */
export function chooseRing({ rings }: Drawing, index: number): Drawing {
  const kept = rings.filter((ring, other) => ring.length > 0 || other === index);
  return drawingOf(kept, kept.indexOf(rings[index] ?? []));
}

/** A part takes its holes with it, which would otherwise become land. */
export function removeRing(drawing: Drawing): Drawing {
  const removed = cornersOf(drawing);
  const holes = nestRings(drawing.rings).filter(({ holeIn }) => holeIn?.ring === removed);
  const gone = new Set([removed, ...holes.map(({ ring }) => ring)]);
  return drawingOf(drawing.rings.filter((ring) => !gone.has(ring)));
}

/** What each ring is, by what lies inside what. One with too few corners is neither yet. */
export function rolesOf({ rings }: Drawing): ('part' | 'hole' | 'new')[] {
  const nested = nestRings(rings.filter(({ length }) => length >= MIN_OUTLINE_POINTS));
  const holes = new Map(nested.map(({ ring, holeIn }) => [ring, holeIn !== null]));
  return rings.map((ring) => (holes.has(ring) ? (holes.get(ring) ? 'hole' : 'part') : 'new'));
}
