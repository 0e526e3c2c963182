import { sql, type SQL } from 'drizzle-orm';
import { groupBy } from '../../../domain/group';
import { latestOf } from '../../../domain/readings/series';
import { insertMany } from '../../platform/db/bulk';
import type { Database } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import { latestReadings, readings } from '../../platform/db/schema';
import { loadReadings } from './rows';

interface SeriesName {
  areaId?: string | null;
  series: string;
}

const BATCH_SERIES = 2000;

/** Whoever changes a client's series calls this first, so that each sees what the other wrote. */
export function lockSeries(unscoped: Database, organizationId: string): Promise<void> {
  return takeTurn(unscoped, `series ${organizationId}`);
}

function asTable(names: SeriesName[]): SQL {
  return sql`json_to_recordset(${JSON.stringify(names)}::text::json) as wanted ("areaId" uuid, series text)`;
}

/** Each series' last two visits are all that its standing depends on, however long it is. */
function inLastTwoVisits(names: SeriesName[]): SQL {
  const counts = sql`area_id = wanted."areaId" and series = wanted.series
    and published_at is not null and replaced_at is null and outcome <> 'inconclusive'`;
  return sql`${readings.id} = any(array(
    select recent.id from ${asTable(names)}, lateral (
      select id from readings where ${counts} and taken_at = any(array(
        select distinct taken_at from readings where ${counts} order by taken_at desc limit 2))
    ) as recent))`;
}

async function renewBatch(unscoped: Database, names: SeriesName[]): Promise<void> {
  const recent = await loadReadings(unscoped, inLastTwoVisits(names));
  const latest = [...groupBy(recent, ({ areaId }) => areaId ?? '')].flatMap(([areaId, own]) =>
    latestOf(own).map(
      ({ id, series, organizationId, testKey, kind, takenAt, outcome, level, change }) => ({
        areaId,
        series,
        organizationId,
        readingId: id,
        testKey,
        kind,
        takenAt,
        outcome,
        level,
        change,
      }),
    ),
  );
  await unscoped.execute(sql`delete from ${latestReadings} using ${asTable(names)}
    where area_id = wanted."areaId" and ${latestReadings.series} = wanted.series`);
  await insertMany(unscoped, latestReadings, latest);
}

/** Works out again where the series of these readings stand. A sample with no area has no series. */
export async function renewLatest(
  unscoped: Database,
  changed: readonly SeriesName[],
): Promise<void> {
  const byName = new Map(
    changed.map(({ areaId, series }) => [`${areaId} ${series}`, { areaId, series }]),
  );
  const names = [...byName.values()].filter(({ areaId }) => areaId);
  for (let start = 0; start < names.length; start += BATCH_SERIES)
    await renewBatch(unscoped, names.slice(start, start + BATCH_SERIES));
}
