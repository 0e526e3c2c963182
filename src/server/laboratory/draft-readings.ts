/** The readings of a sample's measurement, from their first save to their publication. */
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { depthOf } from '../../domain/readings/depth';
import { readingOf, type Describe, type Entry } from '../../domain/readings/entries';
import { entryKey } from '../../domain/readings/identity';
import { rated, type CatalogueTest } from '../../domain/readings/levels';
import { isOrganism, type Reading } from '../../domain/readings/reading';
import { insertMany } from '../platform/db/bulk';
import type { Queries } from '../platform/db/database';
import { readings, revisions } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { lockSeries, renewLatest } from '../results/readings/latest';
import {
  loadReadings,
  storedReading,
  type LoadedReading,
  type NewReading,
} from '../results/readings/rows';
import type { SampleRow } from '../sampling/samples/status';
import type { Revision } from './drafts';

/** `pathOf` names the field to blame for an entry whose test is unknown or repeated. */
export function readingsFrom(
  entries: readonly Entry[],
  describe: Describe,
  pathOf: (index: number) => string,
): Reading[] {
  const seen = new Set<string>();
  return entries.map((entry, index) => {
    const test = describe(entry);
    if (!test) throw Refusal.ofField(pathOf(index), 'not_allowed');
    if (seen.has(entryKey(test))) throw Refusal.ofField(pathOf(index), 'repeated');
    seen.add(entryKey(test));
    return readingOf(entry, test);
  });
}

/** A draft's levels follow the catalogue as it is now, and a published revision has its own. */
export async function readingsIn(
  db: Queries,
  sample: SampleRow,
  revision: Revision,
  catalogue: readonly CatalogueTest[],
): Promise<LoadedReading[]> {
  const stored = await loadReadings(db, eq(readings.revisionId, revision.id));
  return revision.publishedAt ? stored : rated(stored, catalogue, sample.crop);
}

function rowsOf(sample: SampleRow, revisionId: string, given: readonly Reading[]): NewReading[] {
  const where = {
    organizationId: sample.organizationId,
    areaId: sample.areaId,
    depth: depthOf(sample.depthTopCm, sample.depthCm),
    plantPart: sample.vegetableType,
    takenAt: sample.takenAt ?? sample.createdAt,
  };
  return given.map((reading, position) => {
    // What lives in a bag of soil and roots is not comparable with what lives in soil alone.
    const inBag = sample.vegetableType ? 'plant' : 'soil';
    const material = isOrganism(reading) ? inBag : reading.material;
    return { ...storedReading({ ...reading, material }, where, position), revisionId };
  });
}

export async function replaceReadings(
  { db, unscoped }: Context,
  sample: SampleRow,
  draftId: string,
  given: readonly Reading[],
): Promise<void> {
  await db.delete(readings).where(eq(readings.revisionId, draftId));
  await insertMany(unscoped, readings, rowsOf(sample, draftId, given));
}

/** Stores a draft's rated readings for good, in place of those of the revision that it corrects. */
export async function publishReadings(
  { db, unscoped, now }: Context,
  sample: SampleRow,
  draftId: string,
  given: readonly Reading[],
): Promise<void> {
  await lockSeries(unscoped, sample.organizationId);
  await db.delete(readings).where(eq(readings.revisionId, draftId));
  const ofSample = db
    .select({ id: revisions.id })
    .from(revisions)
    .where(eq(revisions.sampleId, sample.id));
  const replaced = await db
    .update(readings)
    .set({ replacedAt: now })
    .where(and(inArray(readings.revisionId, ofSample), isNull(readings.replacedAt)))
    .returning({ areaId: readings.areaId, series: readings.series });
  const rows = rowsOf(sample, draftId, given).map((row) => ({ ...row, publishedAt: now }));
  await insertMany(unscoped, readings, rows);
  await renewLatest(unscoped, [...replaced, ...rows]);
}
