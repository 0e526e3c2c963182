import { and, desc, eq, lte, type SQL } from 'drizzle-orm';
import type { ResultStage } from '../../domain/results';
import type { Queries } from '../platform/db/database';
import type { Row } from '../platform/db/rows';
import { analyses, revisions, samples } from '../platform/db/schema';

export interface Published {
  revision: Row<typeof revisions>;
  publishedAt: Date;
  areaId: string | null;
  takenAt: Date;
  folio: string;
}

/** For each sample that `where` picks, the revision of a stage that was in force at `asOf`. */
export async function publishedRevisions(
  db: Queries,
  stage: ResultStage,
  where: SQL | undefined,
  asOf: Date,
): Promise<Published[]> {
  const rows = await db
    .selectDistinctOn([revisions.sampleId], {
      revision: revisions,
      areaId: samples.areaId,
      takenAt: samples.takenAt,
      createdAt: samples.createdAt,
      folio: analyses.folio,
    })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .innerJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(eq(revisions.stage, stage), lte(revisions.publishedAt, asOf), where))
    .orderBy(revisions.sampleId, desc(revisions.number));
  return rows.map(({ takenAt, createdAt, ...row }) => ({
    ...row,
    takenAt: takenAt ?? createdAt,
    publishedAt: row.revision.publishedAt ?? asOf,
  }));
}
