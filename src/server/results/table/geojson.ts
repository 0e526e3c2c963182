import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { batchesOf } from '../../../domain/batches';
import { addDays, dayIn } from '../../../domain/dates';
import { geoJsonOf } from '../../../domain/geometry/boundary';
import { depthToTyped } from '../../../domain/readings/depth';
import { findingsOf } from '../../../domain/readings/findings';
import { isOld, standingOfArea } from '../../../domain/readings/standing';
import { areas, latestReadings } from '../../platform/db/schema';
import { cropOf, growing, keysOfTest, oldLimitOf } from '../filters';
import { dayOfReading } from '../readings/days';
import { latestIn, type LatestReading } from '../readings/recent';
import { depthOfRow } from '../readings/rows';
import { clientsOf, type Selection } from './rows';

const BATCH_AREAS = 200;

/** A GIS makes a column of each property, so every series has a few flat ones under its own name. */
function propertiesOf(reading: LatestReading, timeZone: string): [string, unknown][] {
  const { test, method, material, plantPart, value, qualifier, outcome, unit, level } = reading;
  const depth = depthToTyped(depthOfRow(reading));
  const place = material === 'plant' ? (plantPart ?? 'plant') : depth && `${depth} cm`;
  const name = [test, method, place].filter(Boolean).join(' ');
  const date = dayOfReading(reading, timeZone);
  const about = { outcome, qualifier, unit, level, date, imported: reading.source };
  return Object.entries({ value, ...about }).map(([key, one]) => [`${name}: ${key}`, one]);
}

/** Some of an area's series cannot speak for all of it, so a narrowed file has no verdict. */
function verdictOf(
  { filter, timeZone, asOf }: Selection,
  latest: LatestReading[],
  oldAfterDays: number,
): object {
  if (filter.test || filter.from) return {};
  const today = dayIn(asOf, timeZone);
  const day = filter.to && filter.to < today ? filter.to : today;
  const lead = standingOfArea(latest)?.lead;
  return {
    verdict: findingsOf(latest).verdict,
    isOld: lead ? isOld(dayOfReading(lead, timeZone), day, oldAfterDays) : null,
  };
}

async function* featuresOf(
  selection: Selection,
  client: { id: string; name: string },
): AsyncGenerator<object> {
  const { db, filter, timeZone } = selection;
  const { areaId, test, from, to } = filter;
  const { id, name, hectares, polygon, geometry, location } = areas;
  const found = await db
    .select({
      ...{ id, name, hectares, polygon, geometry, location },
      crop: cropOf(id),
      oldAfterDays: oldLimitOf(sql`${client.id}`),
    })
    .from(areas)
    .where(
      and(
        eq(areas.organizationId, client.id),
        areaId ? eq(id, areaId) : isNull(areas.archivedAt),
        growing(id, filter.crop),
      ),
    )
    .orderBy(areas.sortKey, id);
  const which = test ? inArray(latestReadings.testKey, keysOfTest(test)) : undefined;
  const until = to && to < '9999' ? { day: addDays(to, 1), timeZone } : undefined;

  for (const batch of batchesOf(found, BATCH_AREAS)) {
    const ids = batch.map((area) => area.id);
    const latest = await latestIn(db, ids, which, until);
    for (const area of batch) {
      const own = (latest.get(area.id) ?? []).filter(
        (reading) => dayOfReading(reading, timeZone) >= (from ?? ''),
      );
      const about = { areaId: area.id, area: area.name, client: client.name, crop: area.crop };
      const values = Object.fromEntries(own.flatMap((reading) => propertiesOf(reading, timeZone)));
      const verdict = verdictOf(selection, own, area.oldAfterDays);
      const properties = { ...about, hectares: area.hectares, ...verdict, ...values };
      yield { type: 'Feature', properties, geometry: geoJsonOf(area) };
    }
  }
}

/** Each area with the latest value of each of its series. */
export async function* asGeoJson(selection: Selection): AsyncGenerator<string> {
  let separator = '\n';
  yield '{"type":"FeatureCollection","features":[';
  for (const client of await clientsOf(selection)) {
    for await (const feature of featuresOf(selection, client)) {
      yield separator + JSON.stringify(feature);
      separator = ',\n';
    }
  }
  yield '\n]}\n';
}
