import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { FieldSeries, FieldValues } from '../../../contract/results/field-maps';
import type { Sample } from '../../../contract/sampling/sample';
import { distance, type LatLng } from '../../../domain/geometry/point';
import { groupBy } from '../../../domain/group';
import { partLabel, type Part } from '../../../domain/parts/part';
import { commonestUnit } from '../../../domain/readings/statistics';
import type { Queries } from '../../platform/db/database';
import { find, hasRow, only } from '../../platform/db/rows';
import { areas, divisions, readings, revisions, samples, visits } from '../../platform/db/schema';
import { dayOfReading } from '../readings/days';
import { depthOfRow, inForceAt, loadReadings, type LoadedReading } from '../readings/rows';

type Place = FieldValues['places'][number];

/** Files round their coordinates differently, and no phone tells nearer places apart. */
const SAME_PLACE_M = 1;

/** The readings of an area that are of one point or part, as they stood at an instant. */
export function placedIn(areaId: string, asOf: Date): SQL | undefined {
  return and(eq(readings.areaId, areaId), isNotNull(readings.lat), inForceAt(asOf));
}

export const placeCount = sql`count(distinct (${readings.lat}, ${readings.lng}))`;

interface Bags {
  /** By the id of a revision. */
  bags: Map<string | null, { sampleId: string; part: Part | undefined }>;
  boundary: FieldValues['boundary'] | undefined;
}

async function bagsBehind(db: Queries, loaded: LoadedReading[]): Promise<Bags> {
  const ids = [...new Set(loaded.flatMap(({ revisionId }) => revisionId ?? []))];
  const rows = await db
    .select({
      id: revisions.id,
      sampleId: samples.id,
      part: samples.part,
      visitId: samples.visitId,
    })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .where(inArray(revisions.id, ids));
  const visitId = rows[0]?.visitId;
  const visit = visitId ? await find(db, visits, visitId) : null;
  const division = visit && (await find(db, divisions, visit.divisionId));
  const partOf = (number: number | null): Part | undefined => division?.parts[(number ?? 0) - 1];
  const { polygon = [], geometry = null, location = null } = division?.boundary ?? {};
  return {
    bags: new Map(rows.map(({ id, sampleId, part }) => [id, { sampleId, part: partOf(part) }])),
    boundary: division ? { polygon: [...polygon], geometry, location } : undefined,
  };
}

/** Gives each reading's place its index, and collects the places in the order in which they are met. */
function placeFinder(places: Place[]): (location: LatLng, part?: Part) => number {
  const known = new Map<string, number>();
  function indexOf(location: LatLng, part?: Part): number {
    const index = places.findIndex((place) => distance(place.location, location) < SAME_PLACE_M);
    if (index >= 0) return index;
    const shown = part ?? { number: places.length + 1, name: '', geometry: null, hectares: 0 };
    return places.push({ ...shown, label: partLabel(shown), location }) - 1;
  }
  return (location, part) => {
    const key = `${location.lat} ${location.lng}`;
    if (!known.has(key)) known.set(key, indexOf(location, part));
    return known.get(key) ?? 0;
  };
}

interface Occasion {
  areaId: string;
  takenAt: Date;
  asOf: Date;
  timeZone: string;
  /** Narrows it to one series. */
  series?: string;
}

/** One visit's values by test and place, under the outline that was divided for it. */
export async function loadFieldValues(db: Queries, occasion: Occasion): Promise<FieldValues> {
  const { areaId, takenAt, asOf, timeZone, series } = occasion;
  const area = await find(db, areas, areaId);
  const ofSeries = series === undefined ? undefined : eq(readings.series, series);
  const where = and(placedIn(areaId, asOf), eq(readings.takenAt, takenAt), ofSeries);
  const loaded = await loadReadings(db, where);
  const first = only(loaded);
  const { bags, boundary = area } = await bagsBehind(db, loaded);

  const places: Place[] = [];
  const placeOf = placeFinder(places);
  const numberOf = ({ revisionId }: LoadedReading): number =>
    bags.get(revisionId)?.part?.number ?? 0;
  const placed = loaded
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((reading) => {
      const { sampleId = null, part } = bags.get(reading.revisionId) ?? {};
      const location = { lat: reading.lat ?? 0, lng: reading.lng ?? 0 };
      return { ...reading, sampleId, place: placeOf(location, part) };
    });
  const bySeries = [...groupBy(placed, (reading) => reading.series).values()];
  return {
    takenAt: first.date,
    date: dayOfReading(first, timeZone),
    source: first.source,
    name: area.name,
    boundary,
    places,
    series: bySeries.map((own): FieldSeries => {
      const lead = only(own);
      return { ...lead, unit: commonestUnit(own), depth: depthOfRow(lead), readings: own };
    }),
  };
}

export interface VisitValues {
  sampleIds: string[];
  values: FieldValues;
}

/** The visits that have several bags among these samples and any readings, each with its values. */
export async function visitValuesOf(
  db: Queries,
  received: Sample[],
  when: Pick<Occasion, 'asOf' | 'timeZone'>,
): Promise<VisitValues[]> {
  const found: VisitValues[] = [];
  for (const [visitId, bags] of groupBy(received, ({ part }) => part?.visitId)) {
    if (!visitId || bags.length < 2) continue;
    const { areaId, startedAt: takenAt } = await find(db, visits, visitId);
    const ofVisit = and(placedIn(areaId, when.asOf), eq(readings.takenAt, takenAt));
    if (!(await hasRow(db, readings, ofVisit))) continue;
    const values = await loadFieldValues(db, { areaId, takenAt, ...when });
    found.push({ sampleIds: bags.map(({ _id }) => _id), values });
  }
  return found;
}
