import type { AreaResult } from '../../src/contract/results/area-profile';

/** A reading with the sample or the imported row that it belongs to. */
export type AreaReading = AreaResult['readings'][number] & Omit<AreaResult, 'readings'>;

export function readingsOf(results: readonly AreaResult[]): AreaReading[] {
  return results.flatMap(({ readings, ...result }) =>
    readings.map((reading) => ({ ...result, ...reading })),
  );
}
