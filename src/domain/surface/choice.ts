import type { Spot } from '../geometry/plane';
import { byInverseDistance, byKriging, byMean } from './estimators';
import { meanOf, type Estimator, type Known } from './samples';
import { FEW_SAMPLES, fitVariogram } from './variogram';

export interface Chosen {
  method: 'kriging' | 'idw' | 'mean';
  /** The root mean square of its misses when each sample is predicted from the others. */
  error: number;
  /** The same for the field's mean. */
  meanError: number;
  estimate: (at: Spot) => number;
}

/** Less than this is rounding: kriging with no pattern to go by is the mean. */
const LEAST_GAIN = 1e-6;

function leftOutError(estimator: Estimator, known: readonly Known[]): number {
  const misses = known.map((one, index) => estimator(one, known.toSpliced(index, 1)) - one.value);
  return Math.sqrt(meanOf(misses.map((miss) => miss ** 2)));
}

/** Among few samples, the left-out one would have shaped the variogram that then predicts it. */
const byKrigingAfresh: Estimator = (at, known) => {
  const variogram = fitVariogram(known);
  return (variogram ? byKriging(variogram) : byMean)(at, known);
};

/** The method that best predicts left-out samples. No two samples may be at one spot. */
export function chooseMethod(known: readonly Known[]): Chosen {
  const tried = (
    method: Chosen['method'],
    estimator: Estimator,
    tester = estimator,
  ): Omit<Chosen, 'meanError'> => ({
    method,
    error: leftOutError(tester, known),
    estimate: (at) => estimator(at, known),
  });
  const mean = tried('mean', byMean);
  const variogram = fitVariogram(known);
  const surfaces = [tried('idw', byInverseDistance)];
  if (variogram) {
    const tester = known.length < FEW_SAMPLES ? byKrigingAfresh : undefined;
    surfaces.push(tried('kriging', byKriging(variogram), tester));
  }
  const [best = mean] = surfaces
    .filter(({ error }) => error < (1 - LEAST_GAIN) * mean.error)
    .sort((a, b) => a.error - b.error);
  return { ...best, meanError: mean.error };
}
