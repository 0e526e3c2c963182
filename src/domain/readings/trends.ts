/** A series as a line on a chart. */
import { isFound, isOrganism, type Reading } from './reading';
import { leadingOf, NOTABLE_FACTOR, seriesOf, type InSeries, type Visit } from './series';
import { convert } from './units';

/** What one visit shows on a chart. The four are different things, and none is drawn as 0. */
type Observation =
  | { kind: 'absent' }
  /** Found, with no amount that this axis can hold. */
  | { kind: 'present' }
  /** `limit` is a bound such as `<100`. The value is in the trend's unit. */
  | { kind: 'amount' | 'limit'; value: number };

export interface Trend<R> {
  /** The newest reading in the trend's unit, which names it. */
  subject: R;
  /** The whole series, oldest first. */
  visits: Visit<R>[];
  /** One for each visit. */
  observations: Observation[];
}

function observe(reading: Reading, unit: string): Observation {
  if (!isFound(reading)) return { kind: 'absent' };
  const value = reading.value === null ? null : convert(reading.value, reading.unit, unit);
  // Organisms are on a logarithmic axis, which has no zero.
  if (value === null || (value === 0 && isOrganism(reading))) return { kind: 'present' };
  return { kind: reading.qualifier ? 'limit' : 'amount', value };
}

/** A trend for each series. Units that do not convert cannot share an axis, so each gets its own. */
export function trendsOf<R extends Reading & InSeries>(readings: readonly R[]): Trend<R>[] {
  return [...seriesOf(readings).values()].flatMap((visits) => {
    const leading = visits.map(leadingOf);
    const subjects: R[] = [];
    for (const reading of leading.toReversed()) {
      const hasAxis = subjects.some(({ unit }) => convert(1, reading.unit, unit) !== null);
      if (reading.value !== null && !hasAxis) subjects.push(reading);
    }
    return (subjects.length > 0 ? subjects : leading.slice(-1)).map((subject) => ({
      subject,
      visits,
      observations: leading.map((reading) => observe(reading, subject.unit)),
    }));
  });
}

export function wasEverFound({ observations }: Trend<unknown>): boolean {
  return observations.some(({ kind }) => kind !== 'absent');
}

/** The organisms that were looked for, and never found at any depth or by any method. */
export function neverFound(trends: readonly Trend<Reading>[]): string[] {
  const found = new Set(trends.filter(wasEverFound).map(({ subject }) => subject.test));
  const organisms = trends.map(({ subject }) => subject).filter(isOrganism);
  return [...new Set(organisms.map(({ test }) => test))].filter((test) => !found.has(test));
}

/**
 * How an amount compares with the trend's first, where that is notable. Slow change hides between
 * neighbouring samples, and shows only over several.
 */
export function sinceFirst(
  { observations }: Trend<unknown>,
  at: number,
): { first: number; direction: 'up' | 'down'; factor: number } | null {
  const first = observations.findIndex(({ kind }) => kind === 'amount');
  const [from, to] = [observations[first], observations[at]];
  if (from?.kind !== 'amount' || to?.kind !== 'amount') return null;
  const factor = Math.max(to.value / from.value, from.value / to.value);
  if (factor < NOTABLE_FACTOR) return null;
  const direction = to.value > from.value ? 'up' : 'down';
  return { first, direction, factor: Number(factor.toPrecision(2)) };
}
