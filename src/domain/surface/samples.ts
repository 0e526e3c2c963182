import { gapBetween, type Spot } from '../geometry/plane';

/** A value at a place on a flat map. */
export interface Known extends Spot {
  value: number;
}

/** Estimates the value at a spot from known ones. */
export type Estimator = (at: Spot, known: readonly Known[]) => number;

/** The known values nearest to a spot, nearest first. */
export function nearestKnown(at: Spot, known: readonly Known[], count: number): Known[] {
  const nearest: { one: Known; gap: number }[] = [];
  for (const one of known) {
    const gap = gapBetween(at, one);
    if (gap >= (nearest[count - 1]?.gap ?? Infinity)) continue;
    const place = nearest.findLastIndex((other) => other.gap <= gap) + 1;
    nearest.splice(place, 0, { one, gap });
    if (nearest.length > count) nearest.pop();
  }
  return nearest.map(({ one }) => one);
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
