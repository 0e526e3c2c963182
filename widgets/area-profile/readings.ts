import type { AreaResult } from '../../src/contract/results/area-profile';
import { findingsOf, mayBeThreat, type Findings } from '../../src/domain/readings/findings';
import { stillPending } from '../../src/domain/readings/pending';
import { latestOf } from '../../src/domain/readings/latest';

/** A reading with the sample or the imported row that it belongs to. */
export type AreaReading = AreaResult['readings'][number] & Omit<AreaResult, 'readings'>;

export function readingsOf(results: readonly AreaResult[]): AreaReading[] {
  return results.flatMap(({ readings, ...result }) =>
    readings.map((reading) => ({ ...result, ...reading })),
  );
}

interface Basis {
  findings: Findings<AreaReading>;
  basis: Omit<AreaResult, 'readings'> | undefined;
}

/** The findings over all an area's series, and the result that its verdict rests on. */
export function basisOf(results: readonly AreaResult[]): Basis {
  const readings = readingsOf(results);
  const latest = [...latestOf(readings), ...stillPending(readings)].sort((a, b) =>
    b.date.localeCompare(a.date),
  );
  const findings = findingsOf(latest);
  return { findings, basis: findings.threats[0] ?? latest.find(mayBeThreat) ?? results.at(-1) };
}
