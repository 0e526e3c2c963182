import { and, desc, eq } from 'drizzle-orm';
import type { ResultStage } from '../../domain/results';
import type { SampleStatus } from '../../domain/sample-status';
import type { Queries } from '../platform/db/database';
import { changeRow, insertRow, type Row } from '../platform/db/rows';
import { revisions } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { moveSample, type SampleRow } from '../sampling/samples/status';

export type Revision = Row<typeof revisions>;

export const STAGE_STATUSES: Record<
  ResultStage,
  { working: SampleStatus; published: SampleStatus }
> = {
  measure: { working: 'MEASURING', published: 'MEASURED' },
  valuation: { working: 'VALUATING', published: 'VALUATED' },
};

/** The newest revision of a stage: its draft if it has one. */
export async function latestRevision(
  db: Queries,
  sampleId: string,
  stage: ResultStage,
): Promise<Revision | undefined> {
  const [revision] = await db
    .select()
    .from(revisions)
    .where(and(eq(revisions.sampleId, sampleId), eq(revisions.stage, stage)))
    .orderBy(desc(revisions.number))
    .limit(1);
  return revision;
}

/** Refuses whoever has not seen a colleague's last save. */
function checkSaves(draft: Revision, seen: number | undefined): void {
  if (seen !== undefined && seen !== draft.saves) throw new Refusal('edit_conflict');
}

/** The draft to write a stage's values into, with this save counted. The first starts that stage. */
export async function openDraft(
  context: Context,
  sample: SampleRow,
  stage: ResultStage,
  savesSeen: number | undefined,
): Promise<Revision> {
  const { db, now } = context;
  if (sample.status === 'REJECTED') throw new Refusal('wrong_status');
  const latest = await latestRevision(db, sample.id, stage);
  if (latest && !latest.publishedAt) {
    checkSaves(latest, savesSeen);
    return changeRow(db, revisions, latest.id, { saves: latest.saves + 1 });
  }
  await moveSample(context, sample, STAGE_STATUSES[stage].working);
  const values = { sampleId: sample.id, stage, number: 1, saves: 1, createdAt: now };
  return insertRow(db, revisions, values);
}
