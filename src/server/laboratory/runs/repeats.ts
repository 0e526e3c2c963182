/** Knows a plate that has been imported already, so that it gets no second verdict. */
import { and, eq, inArray } from 'drizzle-orm';
import type { Well } from '../../../domain/runs/wells';
import { fold } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { hasRow } from '../../platform/db/rows';
import { runResults, runs } from '../../platform/db/schema';
import { keyOf } from '../../platform/files/store';
import { Refusal } from '../../platform/http/refusal';
import type { RunRow } from './results';

/**
 * A plate's Cq values are its own, whatever its wells are called or which are omitted, so renaming
 * them gets no second verdict. A few wells, or silent ones, are not, and their names count too.
 */
export function fingerprintOf(wells: readonly Well[]): string {
  const isTelling = new Set(wells.flatMap(({ cq }) => cq ?? [])).size >= 8;
  const lines = wells.map(({ position, cq, name, target }) =>
    JSON.stringify(isTelling ? [position, cq] : [position, cq, name, fold(target)]),
  );
  return keyOf(Buffer.from(lines.sort().join()));
}

/** As when a contaminated blank is cut from the file. One or two Cq values can repeat by chance. */
function isPartOf(wells: readonly Well[], earlier: readonly Well[]): boolean {
  const used = wells.filter(({ leftOut }) => leftOut === null);
  const lineOf = ({ position, cq }: Well): string => `${position} ${cq}`;
  const known = new Set(earlier.map(lineOf));
  const isTelling = new Set(used.flatMap(({ cq }) => cq ?? [])).size >= 3;
  return isTelling && used.every((well) => known.has(lineOf(well)));
}

export async function refuseRepeat(
  db: Queries,
  { laboratoryId, wells, members }: Pick<RunRow, 'laboratoryId' | 'wells' | 'members'>,
): Promise<void> {
  const same = and(eq(runs.laboratoryId, laboratoryId), eq(runs.fingerprint, fingerprintOf(wells)));
  if (await hasRow(db, runs, same)) throw new Refusal('already_imported');

  const sampleIds = members.flatMap(({ sampleId }) => sampleId ?? []);
  const earlier = await db
    .selectDistinctOn([runs.id], { wells: runs.wells })
    .from(runs)
    .innerJoin(runResults, eq(runResults.runId, runs.id))
    .where(inArray(runResults.sampleId, sampleIds));
  if (earlier.some((run) => isPartOf(wells, run.wells))) throw new Refusal('already_imported');
}
