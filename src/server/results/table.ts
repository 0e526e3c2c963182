import { and, desc, eq, gte, inArray, lte, sql } from 'drizzle-orm';
import { TABLE_PAGE_SIZE, type listReadings as call } from '../../contract/results/table';
import { testKey } from '../../domain/readings/identity';
import { paged } from '../platform/db/paging';
import { find } from '../platform/db/rows';
import {
  areas,
  historyImports,
  laboratories,
  organizations,
  readings,
  revisions,
  samples,
} from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { isCurrent } from './readings/rows';

export const listReadings: Handler<typeof call> = async ({ db, input, locale }) => {
  const { client, areaId, test, from, to, page } = input;
  if (client) await find(db, organizations, client);
  if (areaId) await find(db, areas, areaId);
  // A sample's day is the caller's, whereas imported history has the day that it was given.
  const zone = sql`case when ${readings.importId} is null then ${locale.timeZone} else 'UTC' end`;
  const date = sql<string>`to_char(${readings.takenAt} at time zone ${zone}, 'YYYY-MM-DD')`;
  const keys = test && (['property', 'threat'] as const).map((kind) => testKey({ test, kind }));
  const query = db
    .select({
      row: readings,
      date,
      client: organizations.name,
      area: sql<string>`coalesce(${areas.name}, ${samples.fieldName})`,
      centre: areas.location,
      source: sql<string>`coalesce(${historyImports.source}, ${laboratories.name}, '')`,
    })
    .from(readings)
    .innerJoin(organizations, eq(organizations.id, readings.organizationId))
    .leftJoin(areas, eq(areas.id, readings.areaId))
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .leftJoin(revisions, eq(revisions.id, readings.revisionId))
    .leftJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .where(
      and(
        isCurrent,
        client ? eq(readings.organizationId, client) : undefined,
        areaId ? eq(readings.areaId, areaId) : undefined,
        keys ? inArray(readings.testKey, keys) : undefined,
        from ? gte(date, from) : undefined,
        to ? lte(date, to) : undefined,
      ),
    )
    .orderBy(desc(readings.takenAt), readings.areaId, readings.position, readings.id);
  const rows = await paged(query, page, TABLE_PAGE_SIZE);
  return {
    rows: rows.map(({ row, centre, ...names }) => ({
      ...row,
      ...names,
      lat: row.lat ?? centre?.lat ?? null,
      lng: row.lng ?? centre?.lng ?? null,
      isHistory: row.importId !== null,
    })),
  };
};
