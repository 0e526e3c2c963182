import { LuDecomposition, Matrix } from 'ml-matrix';
import { gapBetween } from '../geometry/plane';
import { meanOf, nearestKnown, type Estimator, type Known } from './samples';
import type { Variogram } from './variogram';

/** Samples beyond the nearest so many add almost nothing, and the work grows with the cube of it. */
const NEIGHBOURS = 24;

export const byMean: Estimator = (_at, known) => meanOf(known.map(({ value }) => value));

/** Each sample counts by one over its distance squared. */
export const byInverseDistance: Estimator = (at, known) => {
  let [sum, weights] = [0, 0];
  for (const one of known) {
    const gap = gapBetween(at, one);
    if (gap === 0) return one.value;
    sum += one.value / gap ** 2;
    weights += 1 / gap ** 2;
  }
  return sum / weights;
};

/** Ordinary kriging. The last row and column make the weights add up to 1. */
export function byKriging(variogram: Variogram): Estimator {
  return (at, known) => {
    const near = nearestKnown(at, known, NEIGHBOURS);
    const rowOf = (spot: Pick<Known, 'x' | 'y'>): number[] => [
      ...near.map((other) => (other === spot ? 0 : variogram(gapBetween(spot, other)))),
      1,
    ];
    const system = new Matrix([...near.map(rowOf), [...near.map(() => 1), 0]]);
    const weights = new LuDecomposition(system).solve(Matrix.columnVector(rowOf(at)));
    return near.reduce((sum, { value }, index) => sum + value * weights.get(index, 0), 0);
  };
}
