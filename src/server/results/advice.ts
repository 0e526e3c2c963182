import { and, desc, eq, gt, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Advice } from '../../contract/results/advice';
import type { Queries } from '../platform/db/database';
import { recommendations } from '../platform/db/schema';

/** The advice that stood at `asOf`, newest first. */
export async function loadAdvice(db: Queries, where: SQL, asOf: Date): Promise<Advice[]> {
  const { sampleId, revision, createdAt, withdrawnAt } = recommendations;
  const isCorrected = sql`exists (
    select from revisions as later
    where ${eq(sql`later.sample_id`, sampleId)} and ${gt(sql`later.number`, revision)}
      and later.stage = 'measure' and later.published_at <= ${asOf.toISOString()})`;
  const rows = await db
    .select({ row: recommendations, isOutdated: sql<boolean>`${isCorrected}` })
    .from(recommendations)
    .where(and(where, lte(createdAt, asOf), or(isNull(withdrawnAt), gt(withdrawnAt, asOf))))
    .orderBy(desc(createdAt), recommendations.id);
  return rows.map(({ row, isOutdated }) => ({
    ...row,
    _id: row.id,
    sample: row.sampleId,
    resultDate: row.takenAt.toISOString(),
    writtenAt: row.createdAt.toISOString(),
    isOutdated,
  }));
}
