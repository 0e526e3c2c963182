import { and, inArray, isNotNull } from 'drizzle-orm';
import type { ReplacedRevision } from '../../contract/results/results';
import type { Queries } from '../platform/db/database';
import { revisions } from '../platform/db/schema';

/** The revisions of these samples that a published correction has replaced, oldest first. */
export async function replacedRevisions(
  db: Queries,
  sampleIds: string[],
): Promise<ReplacedRevision[]> {
  const rows = await db
    .select()
    .from(revisions)
    .where(and(inArray(revisions.sampleId, sampleIds), isNotNull(revisions.publishedAt)))
    .orderBy(revisions.sampleId, revisions.stage, revisions.number);
  return rows.flatMap(({ sampleId, stage, number, publishedAt }, index) => {
    const next = rows[index + 1];
    // Numbers start again at 1 with each sample and stage.
    if (!publishedAt || !next?.publishedAt || next.number === 1) return [];
    return {
      sample: sampleId,
      stage,
      revision: number,
      publishedAt: publishedAt.toISOString(),
      asOf: new Date(next.publishedAt.getTime() - 1).toISOString(),
      reason: next.reason,
    };
  });
}
