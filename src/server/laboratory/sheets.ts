/** The draft measurements of many samples, read and written in a few queries. */
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { newId } from '../../domain/ids';
import type { Reading } from '../../domain/readings/reading';
import type { ResultStage } from '../../domain/results';
import { recordEvents } from '../accounts/audit/record';
import type { Queries } from '../platform/db/database';
import { idsOf, insertAll, lockAll } from '../platform/db/rows';
import { revisions, samples } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';
import { readingsOfRevisions, type LoadedReading } from '../results/readings/rows';
import { moveSamples, type SampleRow } from '../sampling/samples/status';
import { replaceReadings } from './draft-readings';
import type { Revision } from './drafts';
import { benchEvent } from './events';

/** A sample with its newest revision, if it has one. A draft's readings have no levels here. */
export interface Sheet {
  sample: SampleRow;
  revision: Revision | undefined;
  readings: LoadedReading[];
}

export interface SheetChange {
  sheet: Sheet;
  readings: readonly Reading[];
  /** Needed to change a published measurement, which opens a correction. */
  reason?: string;
}

export function lockSamples(db: Queries, ids: readonly string[]): Promise<SampleRow[]> {
  return lockAll(db, samples, ids);
}

export async function loadSheets(
  db: Queries,
  given: readonly SampleRow[],
  stage: ResultStage = 'measure',
): Promise<Sheet[]> {
  const ids = idsOf(given);
  const latest = await db
    .selectDistinctOn([revisions.sampleId])
    .from(revisions)
    .where(and(inArray(revisions.sampleId, ids), eq(revisions.stage, stage)))
    .orderBy(revisions.sampleId, desc(revisions.number));
  const bySample = new Map(latest.map((revision) => [revision.sampleId, revision]));
  const readingsOf = await readingsOfRevisions(db, latest);
  return given.map((sample) => {
    const revision = bySample.get(sample.id);
    return { sample, revision, readings: revision ? readingsOf(revision) : [] };
  });
}

export function isOpen({ sample, revision }: Sheet): boolean {
  if (sample.status === 'REJECTED') return false;
  return revision ? !revision.publishedAt : sample.status === 'RECEIVED';
}

/** Notes that the caller has changed these drafts' values. */
export async function noteEntry({ db, caller }: Context, draftIds: string[]): Promise<void> {
  const { enteredBy } = revisions;
  await db
    .update(revisions)
    .set({ enteredBy: sql`array_append(${enteredBy}, ${caller.userId}::text)` })
    .where(and(inArray(revisions.id, draftIds), sql`${caller.userId}::text <> all(${enteredBy})`));
}

/** Replaces the readings of locked samples' drafts, starting those that have none. Gives their ids. */
export async function saveSheets(
  context: Context,
  changes: readonly SheetChange[],
): Promise<Map<string, string>> {
  const { db, now } = context;
  const drafts = changes.map(({ sheet: { sample, revision }, readings, reason }) => {
    const draftId = revision && !revision.publishedAt ? revision.id : newId();
    return { sample, revision, readings, reason, draftId };
  });
  const started = drafts.filter(({ draftId, revision }) => draftId !== revision?.id);
  const first = started.filter(({ revision }) => !revision).map(({ sample }) => sample);
  await moveSamples(context, first, 'MEASURING');
  await insertAll(
    db,
    revisions,
    started.map(({ sample, revision, reason, draftId }) => ({
      id: draftId,
      sampleId: sample.id,
      stage: 'measure' as const,
      number: (revision?.number ?? 0) + 1,
      saves: revision?.saves,
      texture: revision?.texture,
      comment: revision?.comment,
      reason: revision && reason,
      createdAt: now,
    })),
  );
  const opened = started
    .filter(({ revision }) => revision)
    .map(({ sample, reason }) => benchEvent(sample.id, 'correction_opened', reason));
  await recordEvents(context, opened);
  const ids = drafts.map(({ draftId }) => draftId);
  await db
    .update(revisions)
    .set({ saves: sql`${revisions.saves} + 1` })
    .where(inArray(revisions.id, ids));
  await replaceReadings(context, drafts);
  return new Map(drafts.map(({ sample, draftId }) => [sample.id, draftId]));
}
