/** What runs' flags mean for a publication. */
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Hold } from '../../../contract/laboratory/run';
import { groupBy } from '../../../domain/group';
import { testKey } from '../../../domain/readings/identity';
import type { Test } from '../../../domain/readings/reading';
import { holdsSample } from '../../../domain/runs/flags';
import type { Queries } from '../../platform/db/database';
import { runResults, runs } from '../../platform/db/schema';
import type { Sheet } from '../sheets';

export const organismKey = (test: string): string => testKey({ test, kind: 'threat' });

/** By any method, so that renaming a reading's method does not shed its flags. */
function hasReadingOf(readings: readonly Test[], { test }: { test: string }): boolean {
  return readings.some((reading) => testKey(reading) === organismKey(test));
}

/** Each sample's flags and retests, from the last run of each test. */
export async function holdsOf(db: Queries, sampleIds: string[]): Promise<Map<string, Hold[]>> {
  const { sampleId, runId, test, flags, decision, reason, isStanding } = runResults;
  const rows = await db
    .select({ sampleId, runId, test, flags, decision, reason, run: runs.name })
    .from(runResults)
    .innerJoin(runs, eq(runs.id, runId))
    .where(
      and(
        inArray(sampleId, sampleIds),
        isStanding,
        sql`(${flags} <> '{}' or ${decision} = 'retest')`,
      ),
    )
    .orderBy(test);
  return groupBy(rows, (row) => row.sampleId);
}

export function isHeldBack(readings: readonly Test[], holds: readonly Hold[] = []): boolean {
  return holds.some((hold) => holdsSample(hold, hasReadingOf(readings, hold)));
}

/** Gives a way to tell which tests each of these samples is to have again, as their runs describe them. */
export async function retestsOf(
  db: Queries,
  sampleIds: string[],
): Promise<(sampleId: string) => Test[]> {
  const { sampleId, runId, test, decision, isStanding } = runResults;
  const rows = await db
    .select({ sampleId, test, targets: runs.targets })
    .from(runResults)
    .innerJoin(runs, eq(runs.id, runId))
    .where(and(inArray(sampleId, sampleIds), isStanding, eq(decision, 'retest')))
    .orderBy(test);
  const bySample = groupBy(rows, (row) => row.sampleId);
  return (id) =>
    (bySample.get(id) ?? []).flatMap(
      (row) => row.targets.find((target) => target.test?.test === row.test)?.test ?? [],
    );
}

/** Notes which runs the measurements that are being published rest on. */
export async function notePublished(db: Queries, sheets: readonly Sheet[]): Promise<void> {
  const readingsOf = new Map(sheets.map(({ sample, readings }) => [sample.id, readings]));
  const { id, sampleId, test, isStanding, value } = runResults;
  const ofSamples = inArray(sampleId, [...readingsOf.keys()]);
  const standing = await db
    .select({ id, sampleId, test })
    .from(runResults)
    .where(and(ofSamples, isStanding));
  const resting = standing
    .filter((result) => hasReadingOf(readingsOf.get(result.sampleId) ?? [], result))
    .map((result) => result.id);
  await db
    .update(runResults)
    .set({ published: sql`case when ${id} = any(${sql.param(resting)}) then ${value} end` })
    .where(ofSamples);
}
