/** How unlike two samples are, as a function of the distance between them. */
import { boxOf } from '../geometry/ground';
import { gapBetween } from '../geometry/plane';
import type { Known } from './samples';

/** Half the expected squared difference at a distance in metres. */
export type Variogram = (gap: number) => number;

const BINS = 15;
const RANGES = 40;
/** With fewer samples than this, a third of the field holds too few pairs to fit. */
export const FEW_SAMPLES = 40;

/** The spherical and the exponential model, each rising from 0 to 1 as distance ÷ range reaches 1. */
const SHAPES = [
  (share: number): number => (share < 1 ? 1.5 * share - 0.5 * share ** 3 : 1),
  (share: number): number => 1 - Math.exp(-3 * share),
];

interface Bin {
  gap: number;
  variance: number;
  /** Many pairs and short distances count most. */
  weight: number;
}

function binsOf(known: readonly Known[], cutoff: number): Bin[] {
  const sums = Array.from({ length: BINS }, () => ({ pairs: 0, gaps: 0, squares: 0 }));
  known.forEach((one, index) => {
    for (const other of known.slice(0, index)) {
      const gap = gapBetween(one, other);
      const sum = sums[Math.floor((BINS * gap) / cutoff)];
      if (!sum) continue;
      sum.pairs += 1;
      sum.gaps += gap;
      sum.squares += (one.value - other.value) ** 2;
    }
  });
  return sums
    .filter(({ pairs }) => pairs > 0)
    .map(({ pairs, gaps, squares }) => ({
      gap: gaps / pairs,
      variance: squares / (2 * pairs),
      weight: pairs / (gaps / pairs) ** 2,
    }));
}

/** Weighted least squares for nugget + sill × rise, with neither of them negative. */
function scaled(bins: readonly Bin[], rise: Variogram): Variogram {
  const total = (term: (bin: Bin) => number): number =>
    bins.reduce((sum, bin) => sum + bin.weight * term(bin), 0);
  const weight = total(() => 1);
  const [x, y] = [total(({ gap }) => rise(gap)), total(({ variance }) => variance)];
  const xx = total(({ gap }) => rise(gap) ** 2);
  const xy = total(({ gap, variance }) => rise(gap) * variance);
  const slope = (weight * xy - x * y) / (weight * xx - x * x);
  const sill = Number.isFinite(slope) ? Math.max(0, Math.min(slope, xy / xx)) : 0;
  const nugget = Math.max(0, (y - sill * x) / weight);
  return (gap) => nugget + sill * rise(gap);
}

/** The model and range that fit the samples best. Null if they have no pairs to fit, or all agree. */
export function fitVariogram(known: readonly Known[]): Variogram | null {
  const { low, high } = boxOf(known);
  const cutoff = gapBetween(low, high) / (known.length < FEW_SAMPLES ? 1.5 : 3);
  const bins = binsOf(known, cutoff);
  if (!bins.some(({ variance }) => variance > 0)) return null;

  // From a fiftieth of the cutoff to ten times it, in even ratios.
  const ranges = Array.from({ length: RANGES }, (_, at) => (cutoff / 50) * 500 ** (at / RANGES));
  const fits = SHAPES.flatMap((shape) =>
    ranges.map((range) => {
      const model = scaled(bins, (gap) => shape(gap / range));
      const misses = bins.map(({ gap, variance, weight }) => weight * (model(gap) - variance) ** 2);
      return { model, miss: misses.reduce((sum, miss) => sum + miss) };
    }),
  );
  return fits.reduce((best, fit) => (fit.miss < best.miss ? fit : best)).model;
}
