import { and, eq } from 'drizzle-orm';
import type { AreaProfileData, AreaResult } from '../../contract/results/area-profile';
import { asMeasurement } from '../../contract/results/measurement-readings';
import { groupBy } from '../../domain/group';
import type { Queries } from '../platform/db/database';
import { readings, samples } from '../platform/db/schema';
import { publishedRevisions } from './published';
import { depthOfRow, inForceAt, loadReadings, type LoadedReading } from './readings/rows';

function importedRows(all: LoadedReading[]): AreaResult[] {
  const imported = all.filter(({ importId }) => importId);
  const rows = groupBy(
    imported,
    ({ importId, date, position }) => `${importId} ${date} ${position}`,
  );
  return [...rows.values()].flatMap((own) => {
    if (!own[0]) return [];
    const { date, source, lat, lng } = own[0];
    return {
      ...{ sample: null, folio: null, kit: null, revision: null, texture: '', comment: '' },
      date,
      source,
      depth: depthOfRow(own[0]),
      location: lat === null || lng === null ? null : { lat, lng },
      readings: own,
    };
  });
}

/** All that is known of an area, oldest first. `measurements` has the laboratories' part of it. */
export async function resultsOfArea(
  db: Queries,
  areaId: string,
  now: Date,
): Promise<Pick<AreaProfileData, 'results' | 'measurements'>> {
  const all = await loadReadings(db, and(eq(readings.areaId, areaId), inForceAt(now)));
  const byRevision = groupBy(all, ({ revisionId }) => revisionId);
  const published = await publishedRevisions(db, 'measure', eq(samples.areaId, areaId), now);
  const sampled = published
    .sort((a, b) => a.takenAt.getTime() - b.takenAt.getTime())
    .map(({ revision, folio, kit, takenAt, depth, partLocation }) => {
      const own = byRevision.get(revision.id) ?? [];
      return {
        date: takenAt.toISOString(),
        depth: own[0] ? depthOfRow(own[0]) : depth,
        location: partLocation,
        sample: revision.sampleId,
        folio,
        kit,
        revision: revision.number,
        source: null,
        texture: revision.texture,
        comment: revision.comment,
        readings: own,
      };
    });
  return {
    results: [...sampled, ...importedRows(all)].sort((a, b) => a.date.localeCompare(b.date)),
    measurements: sampled.map((result) => ({
      ...result,
      ...asMeasurement(result.readings, result),
    })),
  };
}
