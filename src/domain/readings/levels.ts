import { fold } from '../text';
import { entryKey } from './identity';
import { methodKey } from './methods';
import {
  isFound,
  LEVELS,
  type Level,
  type Qualifier,
  type Range,
  type Reading,
  type Test,
} from './reading';
import { convert } from './units';

/** A test that a laboratory does, with its ranges in its unit. With no method, they cover any. */
export interface CatalogueTest extends Test, Range {
  cropRanges: ({ crop: string } & Range)[];
}

export const NO_RANGE: Range = { low: null, high: null };

/** Where a value falls in a range. A limit such as `<2` that straddles a threshold has no level. */
export function levelIn(range: Range, value: number, qualifier?: Qualifier | null): Level | null {
  const { low, high } = range;
  if (low === null && high === null) return null;
  if (qualifier === '<') return low !== null && value <= low ? 'low' : null;
  if (qualifier === '>') return high !== null && value >= high ? 'high' : null;
  if (low !== null && value < low) return 'low';
  return high !== null && value > high ? 'high' : 'medium';
}

const LEVEL_WORDS: Record<Level, RegExp> = {
  low: /^(low|baj[oa]|baix[oa])$/,
  medium: /^(medium|moderate|medi[oa]|moderad[oa])$/,
  high: /^(high|alt[oa])$/,
};

/** The level that a laboratory's interpretation names, in any of our languages, if it names one. */
export function levelOf(interpretation: string): Level | null {
  const word = fold(interpretation);
  return LEVELS.find((level) => LEVEL_WORDS[level].test(word)) ?? null;
}

/** A pH in a salt solution reads about half a unit lower, so a range for any pH does not cover it. */
function needsOwnRange({ test, method }: Test): boolean {
  return test === 'ph' && /cacl|kcl|smp/.test(methodKey(method));
}

function rangeFor(reading: Test, tests: Map<string, CatalogueTest>, crop: string): Range {
  const anyMethod = needsOwnRange(reading)
    ? undefined
    : tests.get(entryKey({ ...reading, method: '' }));
  const listed = tests.get(entryKey(reading)) ?? anyMethod;
  if (!listed) return NO_RANGE;
  const { low, high } = listed.cropRanges.find((range) => range.crop === crop) ?? listed;
  const inItsUnit = (limit: number | null): number | null =>
    limit === null ? null : convert(limit, listed.unit, reading.unit);
  return { low: inItsUnit(low), high: inItsUnit(high) };
}

/**
 * Gives each reading the catalogue's range and its level. A draft is rated each time that it is
 * read, and publishing stores the outcome, so a later range changes no published result.
 */
export function rated<R extends Reading>(
  readings: readonly R[],
  catalogue: readonly CatalogueTest[],
  crop: string,
): R[] {
  const tests = new Map(catalogue.map((listed) => [entryKey(listed), listed]));
  return readings.map((reading) => {
    const { value, qualifier, interpretation } = reading;
    const range = rangeFor(reading, tests, crop);
    const following = value === null ? null : levelIn(range, value, qualifier);
    const level = interpretation ? levelOf(interpretation) : following;
    return { ...reading, ...range, level: isFound(reading) ? level : null };
  });
}
