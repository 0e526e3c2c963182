/** The readings of a sample's measurement, from their first save to their publication. */
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { depthOf } from '../../domain/readings/sample-depth';
import { readingOf, type Describe, type Entry } from '../../domain/readings/entries';
import { entryKey } from '../../domain/readings/identity';
import { rated, type CatalogueTest } from '../../domain/readings/levels';
import { withoutPending } from '../../domain/readings/pending';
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
    lat: sample.partLocation?.lat ?? null,
    lng: sample.partLocation?.lng ?? null,
    plantPart: sample.vegetableType,
    takenAt: sample.takenAt ?? sample.createdAt,
  };
  return given.map((reading, position) => {
    // What lives in a bag of soil and roots is not comparable with what lives in soil alone.
    const inBag = sample.vegetableType ? 'plant' : 'soil';
    const inItsBag: Reading = isOrganism(reading) ? { ...reading, material: inBag } : reading;
    return Object.assign(storedReading(inItsBag, where, position), { revisionId });
  });
}

/** The readings that a sample's draft is to hold. */
export interface DraftReadings {
  sample: SampleRow;
  draftId: string;
  readings: readonly Reading[];
}

const rowsIn = (drafts: readonly DraftReadings[]): NewReading[] =>
  drafts.flatMap((draft) => rowsOf(draft.sample, draft.draftId, draft.readings));

async function emptyDrafts(db: Queries, drafts: readonly DraftReadings[]): Promise<void> {
  const ids = drafts.map(({ draftId }) => draftId);
  await db.delete(readings).where(inArray(readings.revisionId, ids));
}

export async function replaceReadings(
  { db, unscoped }: Context,
  drafts: readonly DraftReadings[],
): Promise<void> {
  await emptyDrafts(db, drafts);
  // A correction starts from what was published, but works out afresh what is pending.
  await insertMany(unscoped, readings, withoutPending(rowsIn(drafts)));
}

/** Whether two sets of readings say the same, whatever their order and their ranges. */
export function areSameValues(one: readonly Reading[], other: readonly Reading[]): boolean {
  const textOf = (some: readonly Reading[]): string =>
    some
      .map(({ test, method, unit, outcome, qualifier, digits, cq, interpretation }) =>
        JSON.stringify([test, method, unit, outcome, qualifier, digits, cq, interpretation]),
      )
      .sort()
      .join();
  return textOf(one) === textOf(other);
}

/** Stores drafts' rated readings for good, in place of those of the revisions that they correct. */
export async function publishReadings(
  { db, unscoped, now }: Context,
  drafts: readonly DraftReadings[],
): Promise<void> {
  const clients = new Set(drafts.map(({ sample }) => sample.organizationId));
  for (const organizationId of [...clients].sort()) await lockSeries(unscoped, organizationId);
  await emptyDrafts(db, drafts);
  const sampleIds = drafts.map(({ sample }) => sample.id);
  const ofSamples = db
    .select({ id: revisions.id })
    .from(revisions)
    .where(inArray(revisions.sampleId, sampleIds));
  const replaced = await db
    .update(readings)
    .set({ replacedAt: now })
    .where(and(inArray(readings.revisionId, ofSamples), isNull(readings.replacedAt)))
    .returning({ areaId: readings.areaId, series: readings.series });
  const rows = rowsIn(drafts).map((row) => Object.assign(row, { publishedAt: now }));
  await insertMany(unscoped, readings, rows);
  await renewLatest(unscoped, [...replaced, ...rows]);
}
