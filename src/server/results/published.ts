import { and, desc, eq, lte, type SQL } from 'drizzle-orm';
import type { Publication } from '../../contract/results/results';
import type { Sample } from '../../contract/sampling/sample';
import type { LatLng } from '../../domain/geometry/point';
import type { Depth } from '../../domain/readings/depth';
import { depthOf } from '../../domain/readings/sample-depth';
import type { ResultStage } from '../../domain/results';
import type { Queries } from '../platform/db/database';
import type { Row } from '../platform/db/rows';
import { analyses, kits, revisions, samples } from '../platform/db/schema';

export interface Published {
  revision: Row<typeof revisions>;
  publishedAt: Date;
  areaId: string | null;
  partLocation: LatLng | null;
  takenAt: Date;
  depth: Depth | null;
  folio: string;
  kit: string | null;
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
      partLocation: samples.partLocation,
      takenAt: samples.takenAt,
      createdAt: samples.createdAt,
      top: samples.depthTopCm,
      bottom: samples.depthCm,
      folio: analyses.folio,
      kit: kits.code,
    })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .innerJoin(analyses, eq(analyses.id, samples.analysisId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .where(and(eq(revisions.stage, stage), lte(revisions.publishedAt, asOf), where))
    .orderBy(revisions.sampleId, desc(revisions.number));
  return rows.map(({ takenAt, createdAt, top, bottom, ...row }) => ({
    ...row,
    depth: depthOf(top, bottom),
    takenAt: takenAt ?? createdAt,
    publishedAt: row.revision.publishedAt ?? asOf,
  }));
}

export function publicationOf(sample: Sample, { revision, publishedAt }: Published): Publication {
  return {
    sample: sample._id,
    areaName: sample.name,
    crop: sample.cropCycle?.crop.cropName ?? '',
    revision: revision.number,
    correctionReason: revision.reason,
    publishedAt: publishedAt.toISOString(),
  };
}
