import jStat from 'jstat';

export interface Interval {
  low: number;
  high: number;
}

export const mean = (values: readonly number[]): number => jStat.mean(values);

/** The square of the mean's standard error. */
const spreadOf = (values: readonly number[]): number =>
  jStat.variance(values, true) / values.length;

/** Values that are all the same were rounded alike, and show nothing of how much zones vary. */
const LEAST_SPREAD = 1e-20;

function around(estimate: number, spread: number, freedom: number): Interval | null {
  if (spread < LEAST_SPREAD) return null;
  const margin = jStat.studentt.inv(0.975, freedom) * Math.sqrt(spread);
  return { low: estimate - margin, high: estimate + margin };
}

/** Student's 95 % interval for a mean. */
export function meanInterval(values: readonly number[]): Interval | null {
  return values.length < 2 ? null : around(mean(values), spreadOf(values), values.length - 1);
}

/** Welch's 95 % interval for the first mean less the second. */
export function welchInterval(a: readonly number[], b: readonly number[]): Interval | null {
  if (a.length < 2 || b.length < 2) return null;
  const [ofA, ofB] = [spreadOf(a), spreadOf(b)];
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  return around(mean(a) - mean(b), ofA + ofB, freedom);
}
