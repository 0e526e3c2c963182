/** Which areas each view of the attention table holds. */
import { and, eq, gt, inArray, isNull, not, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AttentionFilter } from '../../../contract/results/attention';
import type { AttentionView } from '../../../domain/attention';
import { addDays, dayIn, type CalendarDate } from '../../../domain/dates';
import { groupBy } from '../../../domain/group';
import { RISING } from '../../../domain/readings/standing';
import { DUE_SOON_DAYS } from '../../farms/clients/queries';
import type { Queries } from '../../platform/db/database';
import { areas, areaStandings, distributors, latestReadings } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { checkNamed, growing, isInUse, keysOfTest, ofFarms } from '../filters';
import { isBeforeDay } from '../readings/days';
import { dueSamples, isAdvised, isTreated, OPEN_REQUESTS, REJECTED_SAMPLES } from './needs';

/** Who is looking, and when. The weekly digest has these too, without a call. */
export type Onlooker = Pick<Context, 'db' | 'caller' | 'now' | 'locale'>;

export type Standings = typeof areaStandings | typeof latestReadings;

type Conditions = Partial<Record<AttentionView, SQL>>;

/** The rows of a table that pass the filter, and the condition of each view that can hold them. */
export interface Source<Table> {
  table: Table;
  where: SQL | undefined;
  views: Conditions;
}

export interface Sources {
  /** Areas by their standing: that of their worst threat, or of the test that was asked for. */
  standing: Source<Standings>;
  /** Areas with no result yet. They have no test, so a filter by test leaves none. */
  bare: Source<typeof areas>;
}

export function todayOf({ now, locale }: Onlooker): CalendarDate {
  return dayIn(now, locale.timeZone);
}

export function dueBy(onlooker: Onlooker): CalendarDate {
  return addDays(todayOf(onlooker), DUE_SOON_DAYS);
}

/** Nearly every caller sees one distributor, whose limit is then a constant of the query. */
export async function whenOld(onlooker: Onlooker, table: Standings): Promise<SQL> {
  const { db, locale } = onlooker;
  const { id, oldAfterDays } = distributors;
  const limits = groupBy(
    await db.select({ id, oldAfterDays }).from(distributors),
    (row) => row.oldAfterDays,
  );
  const conditions = [...limits].map(([days, own]) => {
    const ids = own.map((row) => row.id);
    const farms = sql`(select id from organizations where distributor_id in ${ids})`;
    return and(
      isBeforeDay(table, addDays(todayOf(onlooker), -days), locale.timeZone),
      limits.size > 1 ? sql`${table.organizationId} in ${farms}` : undefined,
    );
  });
  return or(...conditions) ?? sql`false`;
}

function waitingViews(onlooker: Onlooker, areaId: SQLWrapper): Conditions {
  return {
    due: sql`${areaId} in (select area_id from ${dueSamples(dueBy(onlooker))})`,
    rejected: sql`${areaId} in (select area_id from ${REJECTED_SAMPLES})`,
    asked: sql`${areaId} in (select area_id from ${OPEN_REQUESTS})`,
  };
}

async function standingViews(onlooker: Onlooker, table: Standings): Promise<Conditions> {
  const high = eq(table.level, 'high');
  const reasons = {
    high,
    // Only a threat has any urgency.
    rising: and(inArray(table.trend, RISING), gt(table.trendUrgency, 0)),
    old: await whenOld(onlooker, table),
    ...waitingViews(onlooker, table.areaId),
  };
  return {
    ...reasons,
    unadvised: and(high, not(isAdvised(table)), not(isTreated(table.areaId))),
    any: or(...Object.values(reasons)),
    all: sql`true`,
  };
}

export async function standingsOf(
  db: Queries,
  test: string | undefined,
): Promise<Omit<Source<Standings>, 'views'>> {
  if (!test) return { table: areaStandings, where: undefined };
  const { leads, testKey } = latestReadings;
  // Nearly always one key is in use, and only then can its index give the rows in order.
  const keys: string[] = [];
  for (const key of keysOfTest(test)) {
    const ofKey = and(sql`${leads}`, eq(testKey, key));
    const first = db.select({ testKey }).from(latestReadings).where(ofKey);
    if ((await first.orderBy(latestReadings.urgency).limit(1)).length > 0) keys.push(key);
  }
  const [, organism] = keys;
  // Where a property has an organism's name, the organism speaks for an area that has both.
  const isOnce = sql`(${testKey} = ${organism} or not exists (
    select from latest_readings as other
    where other.area_id = ${latestReadings.areaId} and other.test_key = ${organism}))`;
  const where = and(sql`${leads}`, inArray(testKey, keys), organism ? isOnce : undefined);
  return { table: latestReadings, where };
}

function bareSource(onlooker: Onlooker, filter: AttentionFilter): Sources['bare'] {
  const { id, organizationId, archivedAt } = areas;
  const where = and(
    isNull(archivedAt),
    ofFarms(organizationId, filter),
    growing(id, filter.crop),
    sql`not exists (select from area_standings as known where known.area_id = ${id})`,
  );
  // One list of ids, because an `or` of three would have PostgreSQL read every area.
  const any = sql`${id} in (select area_id from ${dueSamples(dueBy(onlooker))}
    union all select area_id from ${REJECTED_SAMPLES}
    union all select area_id from ${OPEN_REQUESTS})`;
  const views = filter.test ? {} : { ...waitingViews(onlooker, id), any, all: any };
  return { table: areas, where, views };
}

export async function sourcesOf(onlooker: Onlooker, filter: AttentionFilter): Promise<Sources> {
  await checkNamed(onlooker.db, filter);
  const { table, where: ofTest } = await standingsOf(onlooker.db, filter.test);
  const where = and(
    ofTest,
    ofFarms(table.organizationId, filter),
    growing(table.areaId, filter.crop),
    isInUse(table.areaId),
  );
  return {
    standing: { table, where, views: await standingViews(onlooker, table) },
    bare: bareSource(onlooker, filter),
  };
}
