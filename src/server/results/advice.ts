import { and, desc, eq, gt, isNull, lte, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Advice } from '../../contract/results/advice';
import type { Queries } from '../platform/db/database';
import { recommendations } from '../platform/db/schema';

/** Advice on a bag is about its whole visit. These are the later corrections of any bag, as `later`. */
export function correctionsInVisit(sampleId: SQLWrapper, writtenAt: SQLWrapper): SQL {
  return sql`samples as advised
    join samples as bag on bag.visit_id = advised.visit_id
    join revisions as later on later.sample_id = bag.id
    where ${eq(sql`advised.id`, sampleId)} and later.stage = 'measure' and later.number > 1
      and ${gt(sql`later.published_at`, writtenAt)}`;
}

/** The advice that stood at `asOf`, newest first. */
export async function loadAdvice(db: Queries, where: SQL, asOf: Date): Promise<Advice[]> {
  const { sampleId, areaId, takenAt, revision, createdAt, withdrawnAt } = recommendations;
  const isPublished = sql`later.published_at <= ${asOf.toISOString()}`;
  const isCorrected = sql`exists (
    select from revisions as later
    where ${eq(sql`later.sample_id`, sampleId)} and ${gt(sql`later.number`, revision)}
      and later.stage = 'measure' and ${isPublished})`;
  const isVisitCorrected = sql`exists (
    select from ${correctionsInVisit(sampleId, createdAt)} and ${isPublished})`;
  // History is corrected by taking it back and importing it again.
  const isTakenBack = sql`${isNull(sampleId)} and not exists (
    select from readings as seen
    where ${eq(sql`seen.area_id`, areaId)} and ${eq(sql`seen.taken_at`, takenAt)}
      and ${lte(sql`seen.published_at`, createdAt)})`;
  const isOutdated = sql<boolean>`${or(isCorrected, isVisitCorrected, isTakenBack)}`;
  const rows = await db
    .select({ row: recommendations, isOutdated })
    .from(recommendations)
    .where(and(where, lte(createdAt, asOf), or(isNull(withdrawnAt), gt(withdrawnAt, asOf))))
    .orderBy(desc(createdAt), recommendations.id);
  return rows.map(({ row, ...state }) => ({
    ...row,
    ...state,
    _id: row.id,
    sample: row.sampleId,
    resultDate: row.takenAt.toISOString(),
    writtenAt: row.createdAt.toISOString(),
  }));
}
