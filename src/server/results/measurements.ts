import { and, count, inArray, or, sql } from 'drizzle-orm';
import { asMeasurement } from '../../contract/results/measurement-readings';
import { publishedMeasurement, type PublishedMeasurement } from '../../contract/results/results';
import type { Sample } from '../../contract/sampling/sample';
import { groupBy } from '../../domain/group';
import { depthToTyped } from '../../domain/readings/depth';
import { compareWith, seriesOf, visitBefore, type InSeries } from '../../domain/readings/series';
import type { Queries } from '../platform/db/database';
import { readings, samples } from '../platform/db/schema';
import { maskReply } from '../platform/http/mask';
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

/** Keeps each query, and the work on its rows, short enough for other calls not to notice. */
const BATCH_SAMPLES = 25;

const areaIdsOf = (some: Sample[]): string[] => some.flatMap(({ soilArea }) => soilArea?._id ?? []);

/** The revisions in force of these samples, and of every sample of their areas. */
async function revisionsOf(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<{ published: Published[]; ofAreas: Published[] }> {
  const isOwn = inArray(
    samples.id,
    received.map(({ _id }) => _id),
  );
  const isOfAreas = inArray(samples.areaId, areaIdsOf(received));
  return {
    published: await publishedRevisions(db, 'measure', isOwn, asOf),
    ofAreas: await publishedRevisions(db, 'measure', isOfAreas, asOf),
  };
}

async function measureBatch(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<PublishedMeasurement[]> {
  const { published, ofAreas } = await revisionsOf(db, received, asOf);
  const places = seriesOf(ofAreas.map(atItsPlace));
  const pairs = received.flatMap((sample) => {
    const current = published.find(({ revision }) => revision.sampleId === sample._id);
    return current
      ? { sample, current, before: visitBefore(places, atItsPlace(current))?.[0] }
      : [];
  });
  const isOfAreas = inArray(readings.areaId, areaIdsOf(received));
  const earlier = await loadReadings(db, and(isOfAreas, inForceAt(asOf)));
  const series = seriesOf(earlier.map(inItsArea));
  const loaded = groupBy(earlier, ({ revisionId }) => revisionId);
  const unloaded = pairs
    .flatMap(({ current, before }) =>
      before ? [current.revision, before.revision] : current.revision,
    )
    .filter(({ id }) => !loaded.has(id));
  const othersOf = await readingsOfRevisions(db, unloaded);
  const readingsOf = (revision: { id: string }): LoadedReading[] =>
    loaded.get(revision.id) ?? othersOf(revision);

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

/** An area's samples stay together, because each needs all of the area's readings. */
function batchesByArea(received: Sample[]): Sample[][] {
  const batches: Sample[][] = [];
  for (const ofArea of groupBy(received, ({ _id, soilArea }) => soilArea?._id ?? _id).values()) {
    const last = batches.at(-1);
    if (last && last.length < BATCH_SAMPLES) last.push(...ofArea);
    else batches.push(ofArea);
  }
  return batches;
}

/** The stored rows behind a measurement are twice its size, which tells in a folio of hundreds. */
function trimmed(measurement: PublishedMeasurement): PublishedMeasurement {
  return maskReply(publishedMeasurement, measurement) as PublishedMeasurement;
}

/** The measurements of these samples as they stood at `asOf`, each reading beside the one before it. */
export async function measurementsOf(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<PublishedMeasurement[]> {
  const bySample = new Map<string, PublishedMeasurement>();
  for (const batch of batchesByArea(received))
    for (const one of await measureBatch(db, batch, asOf)) bySample.set(one.sample, trimmed(one));
  return received.flatMap(({ _id }) => bySample.get(_id) ?? []);
}

/**
 * Changes whenever `measurementsOf` would for the same samples, at a small part of its cost. In
 * place of the readings it has a sum over their ids and `xmin`, which any change to a row renews.
 */
export async function stampOfMeasurements(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<object> {
  const revisions = await revisionsOf(db, received, asOf);
  const ids = revisions.published.map(({ revision }) => revision.id);
  const isOfAreas = and(inArray(readings.areaId, areaIdsOf(received)), inForceAt(asOf));
  const version = sql`uuid_hash_extended(${readings.id}, ${readings}.xmin::text::bigint)`;
  const versions = await db
    .select({ count: count(), sum: sql<string | null>`sum(${version})::text` })
    .from(readings)
    .where(or(inArray(readings.revisionId, ids), isOfAreas));
  return { revisions, versions };
}
