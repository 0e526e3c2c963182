/** Sorts the areas of a map into the classes of its legend. */
import { groupBy } from '../group';
import type { Look } from './looks';
import { methodKey } from './methods';
import { isFound, type Change, type Level, type Reading } from './reading';
import { convert, inSmallestUnit } from './units';

export type Mapped = Pick<
  Reading,
  'kind' | 'outcome' | 'level' | 'value' | 'qualifier' | 'unit' | 'method' | 'material'
> & { change: Change | null; isOld: boolean };

/** Amounts up to `lower` are the least, and those above `upper` the most. */
export interface Thirds {
  lower: number;
  upper: number;
  unit: string;
  method: string;
}

const BY_LEVEL: Record<Reading['kind'], Record<Level, Look>> = {
  threat: { low: 'low', medium: 'medium', high: 'high' },
  property: { low: 'below', medium: 'within', high: 'above' },
  beneficial: { low: 'least', medium: 'middle', high: 'most' },
};

const BY_CHANGE: Record<Change, Look> = {
  new: 'up',
  up: 'up',
  steady: 'steady',
  down: 'down',
  cleared: 'down',
};

/** Old news of a threat is never good news. Old bad news stays bad. */
export function lookOfLevel(reading: Pick<Mapped, 'kind' | 'outcome' | 'level' | 'isOld'>): Look {
  const { kind, level, isOld } = reading;
  const isThreat = kind === 'threat';
  if (isThreat && isOld && (level === 'low' || !isFound(reading))) return 'old';
  if (!isFound(reading)) return isThreat ? 'clear' : 'absent';
  if (level) return BY_LEVEL[kind][level];
  return isThreat ? 'unrated' : 'other';
}

export function lookOfTrend(reading: Mapped): Look {
  const unchanged = isFound(reading) ? 'single' : 'clear';
  const look = reading.change ? BY_CHANGE[reading.change] : unchanged;
  return reading.isOld && look !== 'up' ? 'old' : look;
}

/** Only amounts that were measured the same way can be ranked against each other. */
function largestComparable<M extends Mapped>(readings: readonly M[]): M[] {
  const amounts = readings.filter(({ value, qualifier }) => value !== null && !qualifier);
  const groups = groupBy(amounts, ({ method, material, unit }) =>
    [methodKey(method), material, inSmallestUnit(1, unit).unit].join('|'),
  );
  return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

/** One test's layer: by level or, where most of its readings have none, by amount in thirds. */
export function looksOfTest<M extends Mapped>(
  readings: readonly M[],
): { lookOf: (reading: M) => Look; thirds: Thirds | null } {
  const comparable = largestComparable(readings);
  const [first] = comparable;
  const withLevel = readings.filter(({ level }) => level !== null).length;
  // A threat that somebody has rated keeps its warning.
  const isByLevel = first?.kind === 'threat' ? withLevel > 0 : 2 * withLevel >= comparable.length;
  if (!first || isByLevel) return { lookOf: lookOfLevel, thirds: null };

  const { unit, method } = first;
  const amounts = new Map(
    comparable.map((one) => [one, convert(one.value ?? 0, one.unit, unit) ?? 0]),
  );
  const ordered = [...amounts.values()].sort((a, b) => a - b);
  const [lower = 0, upper = 0] = [1, 2].map(
    (third) => ordered[Math.ceil((third * ordered.length) / 3) - 1],
  );
  function lookOf(reading: M): Look {
    const amount = amounts.get(reading);
    if (amount === undefined) return lookOfLevel({ ...reading, level: null });
    if (amount > upper) return 'most';
    return amount > lower ? 'middle' : 'least';
  }
  return { lookOf, thirds: { lower, upper, unit, method } };
}
