/** A batch's columns: one for each test, method and unit that its samples have or need. */
import { groupBy } from '../../../domain/group';
import { groupProperties } from '../../../domain/readings/grouping';
import { entryKey } from '../../../domain/readings/identity';
import { isOrganism, type Reading, type Test } from '../../../domain/readings/reading';
import { knownUnit } from '../../../domain/readings/units';

export interface Columns {
  tests: Test[];
  indexOf: (test: Test) => number;
}

/** Working out a key takes far longer than finding it again, and a batch has each hundreds of times. */
function remembering(work: (test: Test) => string): (test: Test) => string {
  const known = new Map<string, string>();
  return (test) => {
    const spelling = [test.test, test.kind, test.method, test.material, test.unit].join('\n');
    const key = known.get(spelling) ?? work(test);
    known.set(spelling, key);
    return key;
  };
}

export function columnsFor(readings: readonly Reading[], wanted: readonly Test[]): Columns {
  const keyOf = remembering(entryKey);
  const withUnit = remembering((test) => `${entryKey(test)} ${knownUnit(test.unit) ?? test.unit}`);
  const amounts = readings.filter(({ value }) => value !== null);
  const measured = new Set(amounts.map(keyOf));
  // Only an amount has a unit, so anything else joins a column that is there already.
  const others = [...wanted, ...readings].filter((test) => !measured.has(keyOf(test)));
  const found = [
    ...groupBy(amounts, withUnit).values(),
    ...groupBy(others, keyOf).values(),
  ].flatMap(([first]): Test | [] => first ?? []);
  const tests = [
    ...groupProperties(found).flatMap(([, own]) => own),
    ...found.filter(isOrganism).sort((a, b) => a.test.localeCompare(b.test)),
  ];
  const exact = new Map(tests.map((test, index) => [withUnit(test), index]));
  const anyUnit = new Map(tests.map((test, index) => [keyOf(test), index]));
  return { tests, indexOf: (test) => exact.get(withUnit(test)) ?? anyUnit.get(keyOf(test)) ?? -1 };
}
