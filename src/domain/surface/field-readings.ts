import { groupBy } from '../group';
import { entryKey } from '../readings/identity';
import type { Reading } from '../readings/reading';
import { leadingOf, type Visit } from '../readings/series';

/** One reading of each test stands for all the bags of a visit, so that a field has one verdict. */
export function readingsOfField<R extends Reading>(
  bags: readonly { readings: readonly R[] }[],
): R[] {
  const all = bags.flatMap(({ readings }) => readings);
  return [...groupBy(all, entryKey).values()].flatMap((own) => {
    const lead = leadingOf(own as Visit<R>);
    // A threat that one bag could not rule out leaves the field in doubt, whatever the others say.
    const doubt = own.find(({ outcome }) => outcome === 'inconclusive');
    return doubt && doubt !== lead ? [lead, doubt] : lead;
  });
}
