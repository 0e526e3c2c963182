/** The number that a statistic takes for a reading. */
import { groupBy } from '../group';
import { isOrganism } from '../readings/reading';
import { convert } from '../readings/units';
import type { Observation } from './model';

/** `absent` was not detected and has no limit. `present` has no amount in the series' unit. */
export type Amount = number | 'absent' | 'present';

export function commonestUnit(observations: readonly Observation[]): string {
  const quantified = observations.filter(({ value }) => value !== null);
  const byUnit = [...groupBy(quantified, ({ unit }) => unit)];
  return byUnit.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
}

/** Below a limit counts as half of it, and above one as the limit itself. */
export function amountOf(observation: Observation, unit: string): Amount {
  const { outcome, value, qualifier } = observation;
  if (outcome === 'notDetected' || (value === 0 && isOrganism(observation))) return 'absent';
  if (value === null) return 'present';
  const amount = observation.unit === unit ? value : convert(value, observation.unit, unit);
  if (amount === null) return 'present';
  return qualifier === '<' ? amount / 2 : amount;
}
