/** The number that a statistic takes for a reading. */
import { groupBy } from '../group';
import { isOrganism, type Reading } from './reading';
import { convert } from './units';

type Counted = Pick<Reading, 'kind' | 'outcome' | 'value' | 'qualifier' | 'unit'>;

/** `absent` was not detected and has no limit. `present` has no amount in the series' unit. */
export type Amount = number | 'absent' | 'present';

export function commonestUnit(readings: readonly Pick<Reading, 'value' | 'unit'>[]): string {
  const quantified = readings.filter(({ value }) => value !== null);
  const byUnit = [...groupBy(quantified, ({ unit }) => unit)];
  return byUnit.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
}

/** Below a limit counts as half of it, and above one as the limit itself. */
export function amountOf(reading: Counted, unit: string): Amount {
  const { outcome, value, qualifier } = reading;
  if (outcome === 'notDetected' || (value === 0 && isOrganism(reading))) return 'absent';
  if (value === null) return 'present';
  const amount = reading.unit === unit ? value : convert(value, reading.unit, unit);
  if (amount === null) return 'present';
  return qualifier === '<' ? amount / 2 : amount;
}
