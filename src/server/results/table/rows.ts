/** The flat table of readings, a page at a time. */
import { and, asc, desc, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { TableFilter, TableRow } from '../../../contract/results/table';
import { addDays } from '../../../domain/dates';
import type { Queries } from '../../platform/db/database';
import {
  areas,
  historyImports,
  laboratories,
  organizations,
  readings,
  revisions,
  samples,
} from '../../platform/db/schema';
import { keysOfTest, ofFarms } from '../filters';
import { isBeforeDay } from '../readings/days';
import { inForceAt } from '../readings/rows';

export interface Selection {
  db: Queries;
  filter: TableFilter;
  timeZone: string;
  /** A long export is of one moment, whatever is published while it runs. */
  asOf: Date;
}

const EXPORT_PAGE_ROWS = 5000;

const isHistory = sql<boolean>`(${readings.importId} is not null)`;

/** A sample keeps the crop that it was taken under. History has the one that grew on its day. */
const crop = sql<string>`coalesce(${samples.crop}, (
  select cycle.crop from crop_cycles as cycle where cycle.area_id = ${readings.areaId}
    and (${readings.takenAt} at time zone 'UTC')::date between cycle.plant_date and cycle.harvest_date
  order by cycle.number desc limit 1), '')`;

function matching({ filter, timeZone, asOf }: Selection): SQL | undefined {
  const { areaId, test, from, to } = filter;
  const isBefore = (day: string): SQL =>
    isBeforeDay({ takenAt: readings.takenAt, isHistory }, day, timeZone);
  return and(
    inForceAt(asOf),
    ofFarms(readings.organizationId, filter),
    areaId ? eq(readings.areaId, areaId) : undefined,
    test ? inArray(readings.testKey, keysOfTest(test)) : undefined,
    filter.crop ? eq(crop, filter.crop) : undefined,
    from ? not(isBefore(from)) : undefined,
    to && to < '9999' ? isBefore(addDays(to, 1)) : undefined,
  );
}

function selectRows(selection: Selection, where?: SQL) {
  const { db, timeZone } = selection;
  const zone = sql`case when ${isHistory} then 'UTC' else ${timeZone} end`;
  const { id, areaId, depthTop, depthBottom, material, test, kind, method } = readings;
  const { outcome, value, digits, qualifier, unit, level } = readings;
  return db
    .select({
      ...{ id, areaId, depthTop, depthBottom, material, test, kind, method },
      ...{ outcome, value, digits, qualifier, unit, level, crop, isHistory },
      position: readings.position,
      instant: sql<string>`${readings.takenAt}::text`,
      client: organizations.name,
      area: sql<string>`coalesce(${areas.name}, ${samples.fieldName})`,
      date: sql<string>`to_char(${readings.takenAt} at time zone ${zone}, 'YYYY-MM-DD')`,
      lat: sql<number | null>`coalesce(${readings.lat}, (${areas.location} ->> 'lat')::float8)`,
      lng: sql<number | null>`coalesce(${readings.lng}, (${areas.location} ->> 'lng')::float8)`,
      source: sql<string>`coalesce(${historyImports.source}, ${laboratories.name}, '')`,
    })
    .from(readings)
    .innerJoin(organizations, eq(organizations.id, readings.organizationId))
    .leftJoin(areas, eq(areas.id, readings.areaId))
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .leftJoin(revisions, eq(revisions.id, readings.revisionId))
    .leftJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .where(and(matching(selection), where));
}

export function newestRows(
  selection: Selection,
  offset: number,
  limit: number,
): Promise<TableRow[]> {
  return selectRows(selection)
    .orderBy(desc(readings.takenAt), readings.areaId, readings.position, readings.id)
    .limit(limit)
    .offset(offset);
}

export async function hasRows(selection: Selection): Promise<boolean> {
  return (await selectRows(selection).limit(1)).length > 0;
}

/** The clients that a filter leaves, by name. */
export function clientsOf({ db, filter }: Selection): Promise<{ id: string; name: string }[]> {
  return db
    .select({ id: organizations.id, name: organizations.name })
    .from(organizations)
    .where(ofFarms(organizations.id, filter))
    .orderBy(organizations.sortKey, organizations.id);
}

/** Every row, client by client and oldest first. It holds neither the rows nor the database for long. */
export async function* everyRow(selection: Selection): AsyncGenerator<TableRow[]> {
  const { takenAt, areaId, position, id } = readings;
  const order = [takenAt, sql`coalesce(${areaId}::text, '')`, position, id];
  const key = sql.join(order, sql`, `);
  for (const client of await clientsOf(selection)) {
    let after: SQL | undefined;
    do {
      const rows = await selectRows(selection, and(eq(readings.organizationId, client.id), after))
        .orderBy(...order.map(asc))
        .limit(EXPORT_PAGE_ROWS);
      if (rows.length > 0) yield rows;
      const last = rows[EXPORT_PAGE_ROWS - 1];
      after =
        last &&
        sql`(${key}) > (${last.instant}::text::timestamptz, ${last.areaId ?? ''}, ${last.position}, ${last.id})`;
    } while (after);
  }
}
