import { and, inArray } from 'drizzle-orm';
import { asMeasurement } from '../../contract/results/measurement-readings';
import type { PublishedMeasurement } from '../../contract/results/results';
import type { Sample } from '../../contract/sampling/sample';
import { depthToTyped } from '../../domain/readings/depth';
import { compareWith, seriesOf, visitBefore, type InSeries } from '../../domain/readings/series';
import type { Queries } from '../platform/db/database';
import { readings, samples } from '../platform/db/schema';
import { publicationOf, publishedRevisions, type Published } from './published';
import {
  depthOfRow,
  inForceAt,
  loadReadings,
  readingsOfRevisions,
  type LoadedReading,
} from './readings/rows';

/** A folio has several areas, and a series belongs to one. */
function inItsArea(reading: LoadedReading): LoadedReading {
  return { ...reading, series: `${reading.areaId} ${reading.series}` };
}

/** Whole samples make a series too: those of one area or part, at one depth. */
function atItsPlace(published: Published): Published & InSeries {
  const { areaId, depth, takenAt, partLocation } = published;
  const series = `${areaId} ${depthToTyped(depth)} ${partLocation?.lat} ${partLocation?.lng}`;
  return { ...published, series, date: takenAt.toISOString() };
}

/** The measurements of these samples as they stood at `asOf`, each reading beside the one before it. */
export async function measurementsOf(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<PublishedMeasurement[]> {
  const sampleIds = received.map(({ _id }) => _id);
  const areaIds = received.flatMap(({ soilArea }) => soilArea?._id ?? []);
  const published = await publishedRevisions(db, 'measure', inArray(samples.id, sampleIds), asOf);
  const ofAreas = await publishedRevisions(db, 'measure', inArray(samples.areaId, areaIds), asOf);
  const places = seriesOf(ofAreas.map(atItsPlace));
  const pairs = received.flatMap((sample) => {
    const current = published.find(({ revision }) => revision.sampleId === sample._id);
    return current
      ? { sample, current, before: visitBefore(places, atItsPlace(current))?.[0] }
      : [];
  });
  const readingsOf = await readingsOfRevisions(
    db,
    pairs.flatMap(({ current, before }) =>
      before ? [current.revision, before.revision] : current.revision,
    ),
  );
  const earlier = await loadReadings(db, and(inArray(readings.areaId, areaIds), inForceAt(asOf)));
  const series = seriesOf(earlier.map(inItsArea));

  return pairs.map(({ sample, current, before }) => {
    const own = readingsOf(current.revision);
    return {
      ...asMeasurement(own, current.revision),
      ...publicationOf(sample, current),
      readings: own.map((reading) => ({
        ...reading,
        ...compareWith(visitBefore(series, inItsArea(reading)), reading, !sample.part),
      })),
      texture: current.revision.texture,
      depth: own[0] ? depthOfRow(own[0]) : current.depth,
      previous: before
        ? {
            ...asMeasurement(readingsOf(before.revision), before.revision),
            folio: before.folio,
            date: before.date,
          }
        : null,
    };
  });
}
