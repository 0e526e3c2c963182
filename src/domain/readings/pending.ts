/** A published measurement names the tests that are still to be answered, and a draft holds none of them. */
import { readingOf } from './entries';
import { testKey } from './identity';
import type { Reading, Test } from './reading';
import { seriesOf, type InSeries } from './series';

/** A stand-in for each of these tests that the readings have no answer to, by any method. */
export function pendingAmong(tests: readonly Test[], readings: readonly Test[]): Reading[] {
  const answered = new Set(readings.map(testKey));
  return tests
    .filter((test) => !answered.has(testKey(test)))
    .map((test) => ({
      ...readingOf({ test: test.test, outcome: 'inconclusive' }, test),
      isPending: true,
    }));
}

export function withoutPending<R extends Pick<Reading, 'isPending'>>(readings: readonly R[]): R[] {
  return readings.filter(({ isPending }) => !isPending);
}

/** An area's pending readings, less those whose series has been answered by a later visit. */
export function stillPending<R extends Reading & InSeries>(readings: readonly R[]): R[] {
  const answers = seriesOf(readings);
  return readings.filter(
    ({ isPending, series, date }) =>
      isPending && !answers.get(series)?.some(([one]) => Date.parse(one.date) > Date.parse(date)),
  );
}
