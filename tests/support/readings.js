import { describerFor, readingOf } from '../../src/domain/readings/entries';
import { seriesKey } from '../../src/domain/readings/identity';
import { levelOf } from '../../src/domain/readings/levels';

/** A reading in its series, on a day of 2026. A name that is no built-in test is a threat. */
export function readingOn(day, { depth = null, ...entry }) {
  const describe = describerFor([]);
  const reading = readingOf(entry, describe(entry) ?? describe({ ...entry, kind: 'threat' }));
  return {
    ...reading,
    level: levelOf(reading.interpretation),
    series: seriesKey(reading, { depth, plantPart: null }),
    date: new Date(Date.UTC(2026, 0, day)).toISOString(),
  };
}

export const threat = (test, value, more) => ({ test, value, unit: 'copies/g', ...more });
export const absent = (test) => ({ test, outcome: 'notDetected' });
