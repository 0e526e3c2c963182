import type { Well } from './wells';

/** Cq against log₁₀ of the copies in a reaction. */
export interface Curve {
  slope: number;
  intercept: number;
  r2: number;
  /** In percent. At 100, each cycle doubles the product. */
  efficiency: number;
  /** How many different quantities amplified, and the least and the most of them. */
  levels: number;
  least: number;
  most: number;
}

export interface StandardPoint {
  quantity: number;
  cq: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, one) => total + one, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export function standardPoints(wells: readonly Well[]): StandardPoint[] {
  return wells.flatMap(({ kind, quantity, cq }) =>
    kind === 'standard' && quantity && cq !== null ? { quantity, cq } : [],
  );
}

/** Fits every well by least squares. Null unless more copies show earlier, as they must. */
export function fitCurve(points: readonly StandardPoint[]): Curve | null {
  const quantities = points.map(({ quantity }) => quantity);
  const levels = new Set(quantities).size;
  if (levels < 2) return null;

  const meanX = mean(quantities.map(Math.log10));
  const meanY = mean(points.map(({ cq }) => cq));
  const centred = points.map(({ quantity, cq }) => ({
    x: Math.log10(quantity) - meanX,
    y: cq - meanY,
  }));
  const xx = sum(centred.map(({ x }) => x * x));
  const xy = sum(centred.map(({ x, y }) => x * y));
  const yy = sum(centred.map(({ y }) => y * y));
  const slope = xy / xx;
  const efficiency = 100 * (10 ** (-1 / slope) - 1);
  if (!(slope < 0) || !Number.isFinite(efficiency)) return null;
  return {
    slope,
    intercept: meanY - slope * meanX,
    r2: (xy * xy) / (xx * yy),
    efficiency,
    levels,
    least: Math.min(...quantities),
    most: Math.max(...quantities),
  };
}

export function quantityAt({ slope, intercept }: Curve, cq: number): number {
  return 10 ** ((cq - intercept) / slope);
}

export function cqAt({ slope, intercept }: Curve, quantity: number): number {
  return intercept + slope * Math.log10(quantity);
}
