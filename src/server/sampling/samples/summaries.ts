import { count, eq, sql, type SQL } from 'drizzle-orm';
import type { SampleSummary } from '../../../contract/sampling/sample-summaries';
import { iso } from '../../../domain/dates';
import { groupBy } from '../../../domain/group';
import { sampleName } from '../../../domain/samples';
import type { Queries } from '../../platform/db/database';
import { analyses, areas, kits, samples, subsamples } from '../../platform/db/schema';
import { byIds } from '../../platform/db/statement';

const ofItsPoints = (total: SQL): SQL<number> =>
  sql`(select ${total} from ${subsamples} where ${eq(subsamples.sampleId, samples.id)})`.mapWith(
    Number,
  );

const selectSummaries = byIds((db, among) =>
  db
    .select({
      shown: {
        _id: samples.id,
        status: samples.status,
        statusReason: samples.statusReason,
        tracingStatus: samples.tracingStatus,
        sampleType: samples.sampleType,
        vegetableType: samples.vegetableType,
        depth: samples.depthCm,
        depthTop: samples.depthTopCm,
        dueDate: samples.dueDate,
      },
      clientId: samples.organizationId,
      fieldName: samples.fieldName,
      visitId: samples.visitId,
      startedAt: samples.startedAt,
      finishedAt: samples.finishedAt,
      area: { _id: areas.id, name: areas.name },
      container: { code: kits.code },
      folioAnalysis: analyses.folio,
      pointCount: ofItsPoints(count()),
      photoCount: ofItsPoints(count(subsamples.photoId)),
    })
    .from(samples)
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(among(samples.id)),
);

/** In the order of the ids. */
export async function summariesById(db: Queries, ids: string[]): Promise<SampleSummary[]> {
  if (ids.length === 0) return [];
  const found = groupBy(await selectSummaries(db, ids), ({ shown }) => shown._id);
  return ids
    .flatMap((id) => found.get(id) ?? [])
    .map((row) => ({
      ...row.shown,
      name: sampleName(row.area?.name, row.fieldName),
      part: row.visitId ? { visitId: row.visitId } : null,
      client: { _id: row.clientId },
      soilArea: row.area,
      container: row.container,
      folioAnalysis: row.folioAnalysis,
      pointCount: row.pointCount,
      photoCount: row.photoCount,
      startDate: iso(row.startedAt),
      endDate: iso(row.finishedAt),
    }));
}
