import type { HistoryRow } from '../../contract/results/history';
import { groupBy } from '../../domain/group';

const BATCH_VALUES = 5000;

export const valuesIn = (rows: readonly HistoryRow[]): number =>
  rows.reduce((sum, { values }) => sum + values.length, 0);

/**
 * An area's rows of one day stay together. Sent apart, the second of two equal replicates would be
 * taken for a repeat of the first.
 */
export function historyBatches(rows: readonly HistoryRow[]): HistoryRow[][] {
  const batches: HistoryRow[][] = [];
  let room = 0;
  for (const visit of groupBy(rows, ({ areaId, date }) => `${areaId} ${date}`).values()) {
    const size = valuesIn(visit);
    if (size > room) {
      batches.push([]);
      room = BATCH_VALUES;
    }
    batches.at(-1)?.push(...visit);
    room -= size;
  }
  return batches;
}
