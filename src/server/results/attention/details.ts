/** What a page of the attention table needs to know of its areas and their readings. */
import { eq, sql, type SQL } from 'drizzle-orm';
import type { RequestKind } from '../../../domain/attention';
import { groupBy } from '../../../domain/group';
import { trendsOf } from '../../../domain/readings/trends';
import type { Queries } from '../../platform/db/database';
import {
  analyses,
  areas,
  organizations,
  readings,
  revisions,
  samples,
} from '../../platform/db/schema';
import { byIds, statement, type Slots } from '../../platform/db/statement';
import { cropOf, oldLimitOf } from '../filters';
import { inLastVisits } from '../readings/recent';
import { loadReadings, type LoadedReading } from '../readings/rows';
import { dueSamples, isAdvised, OPEN_REQUESTS, REJECTED_SAMPLES, TREATED_AREAS } from './needs';

const TREND_VISITS = 6;

/** Those who serve a farm, as `person`, with advisors before sellers. */
export function advisorsOf(organizationId: SQL): SQL {
  return sql`assignments as serving join users as person on person.id = serving.user_id
    where serving.organization_id = ${organizationId} and person.deactivated_at is null
    order by person.role <> 'ADVISOR', person.name, person.last_name, person.id`;
}

export const PERSON_NAME = sql`trim(person.name || ' ' || person.last_name)`;

export const selectAreaDetails = statement((db, slots: Slots<{ ids: string[]; by: string }>) =>
  db
    .select({
      areaId: areas.id,
      name: areas.name,
      clientId: organizations.id,
      client: organizations.name,
      crop: cropOf(areas.id),
      oldAfterDays: oldLimitOf(organizations.id),
      advisors: sql<string[]>`array(
        select ${PERSON_NAME} from ${advisorsOf(sql`${organizations.id}`)})`,
      dueDate: sql<string | null>`(
        select min(due_date)::text from ${dueSamples(slots.by)} and area_id = ${areas.id})`,
      isRejected: sql<boolean>`exists (
        select from ${REJECTED_SAMPLES} and rejected.area_id = ${areas.id})`,
      asked: sql<RequestKind[]>`array(
        select distinct kind from ${OPEN_REQUESTS} and request.area_id = ${areas.id})`,
      protocolId: sql<string | null>`(
        select protocol.id from ${TREATED_AREAS} and treated.area_id = ${areas.id}
        order by protocol.status <> 'ACCEPTED', protocol.created_at desc limit 1)`,
    })
    .from(areas)
    .innerJoin(organizations, eq(organizations.id, areas.organizationId))
    .where(sql`${areas.id} = any(${slots.ids})`),
);

export type AreaDetails = Awaited<ReturnType<typeof selectAreaDetails>>[number];

const selectOrigins = byIds((db, among) =>
  db
    .select({
      id: readings.id,
      areaId: sql<string>`${readings.areaId}`,
      series: readings.series,
      sampleId: samples.id,
      folio: analyses.folio,
      isAdvised: sql<boolean>`${isAdvised(readings)}`,
    })
    .from(readings)
    .leftJoin(revisions, eq(revisions.id, readings.revisionId))
    .leftJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(among(readings.id)),
);

export type ReadingDetails = LoadedReading &
  Awaited<ReturnType<typeof selectOrigins>>[number] & {
    /** Its series' last visits, oldest first. Null stands for not detected. */
    recent: (number | null)[];
  };

/** A visit whose amount cannot be put beside this reading's is left out. */
function recentAmounts(series: LoadedReading[]): ReadingDetails['recent'] {
  return (trendsOf(series)[0]?.observations ?? []).flatMap((seen) => {
    if (seen.kind === 'present') return [];
    return 'value' in seen ? seen.value : null;
  });
}

export async function loadReadingDetails(
  db: Queries,
  ids: string[],
): Promise<Map<string, ReadingDetails>> {
  const origins = await selectOrigins(db, [...new Set(ids)]);
  const names = origins.map(({ areaId, series }) => ({ areaId, series }));
  const recent = groupBy(
    await loadReadings(db, inLastVisits(names, TREND_VISITS)),
    ({ areaId, series }) => `${areaId} ${series}`,
  );
  return new Map(
    origins.flatMap((origin) => {
      const series = recent.get(`${origin.areaId} ${origin.series}`) ?? [];
      const reading = series.find(({ id }) => id === origin.id);
      return reading ? [[origin.id, { ...reading, ...origin, recent: recentAmounts(series) }]] : [];
    }),
  );
}
