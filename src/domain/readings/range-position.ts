import { levelIn } from './levels';
import { isOrganism, type Level, type Range, type Reading } from './reading';

/** A bar has a zone of equal width for each level that the range tells apart. */
export function zonesOf({ low, high }: Range): Level[] {
  if (low === null && high === null) return [];
  const zones: Level[] = ['low', 'medium', 'high'];
  return zones.slice(low === null ? 1 : 0, high === null ? 2 : 3);
}

/** Keeps a mark clear of the thresholds, so that it is plainly on one side. */
const MARGIN = 0.06;

/** Where an amount lies along that bar, from 0 to 1. Organisms are on a logarithmic scale. */
export function positionIn(range: Range & Pick<Reading, 'kind'>, value: number): number | null {
  const level = levelIn(range, value);
  if (!level) return null;
  const isLog = isOrganism(range);
  const scale = (amount: number): number => (isLog ? Math.log10(Math.max(amount, 1e-9)) : amount);
  const [low = 0, high = low] = [range.low, range.high].flatMap((end) =>
    end === null ? [] : scale(end),
  );
  // An open zone is as long as the middle one, or else two powers of ten or the threshold itself.
  const span = high - low || (isLog ? 2 : Math.abs(low) || 1);
  const starts = { low: low - span, medium: range.low === null ? high - span : low, high };
  const within = Math.min(1 - MARGIN, Math.max(MARGIN, (scale(value) - starts[level]) / span));
  const zones = zonesOf(range);
  return (zones.indexOf(level) + within) / zones.length;
}
