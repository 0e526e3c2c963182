/** The last visits of some series, today or as of an earlier day. */
import { and, inArray, sql, type SQL } from 'drizzle-orm';
import type { CalendarDate } from '../../../domain/dates';
import { groupBy } from '../../../domain/group';
import { latestOf } from '../../../domain/readings/latest';
import type { Comparison } from '../../../domain/readings/series';
import type { Queries } from '../../platform/db/database';
import { latestReadings, readings } from '../../platform/db/schema';
import { isBeforeDay } from './days';
import { loadReadings, type LoadedReading } from './rows';

export interface SeriesName {
  areaId: string;
  series: string;
}

export interface Until {
  /** The first day that does not count. */
  day: CalendarDate;
  timeZone: string;
}

export type LatestReading = LoadedReading & Comparison<LoadedReading>;

/** Picks, from `readings`, those of the last few visits of each series. */
export function inLastVisits(names: readonly SeriesName[], visits: number, until?: Until): SQL {
  const columns = { takenAt: sql`taken_at`, isHistory: sql`import_id is not null` };
  const counts = sql`area_id = wanted."areaId" and series = wanted.series
    and published_at is not null and replaced_at is null and outcome <> 'inconclusive'
    and ${until ? isBeforeDay(columns, until.day, until.timeZone) : sql`true`}`;
  return sql`${readings.id} = any(array(
    select recent.id
    from json_to_recordset(${JSON.stringify(names)}::text::json) as wanted ("areaId" uuid, series text),
    lateral (
      select id from readings where ${counts} and taken_at = any(array(
        select distinct taken_at from readings where ${counts} order by taken_at desc limit ${visits}))
    ) as recent))`;
}

/** For each of these areas, the latest reading of each series that `which` picks from `latestReadings`. */
export async function latestIn(
  db: Queries,
  areaIds: string[],
  which: SQL | undefined,
  until?: Until,
): Promise<Map<string, LatestReading[]>> {
  const names = await db
    .select({ areaId: latestReadings.areaId, series: latestReadings.series })
    .from(latestReadings)
    .where(and(inArray(latestReadings.areaId, areaIds), which));
  const recent = await loadReadings(db, inLastVisits(names, 2, until));
  const byArea = groupBy(recent, ({ areaId }) => areaId ?? '');
  return new Map([...byArea].map(([areaId, own]) => [areaId, latestOf(own)]));
}
