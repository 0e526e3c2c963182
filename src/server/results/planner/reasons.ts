/** Why an area is due, from the conditions that the attention table has. */
import { and, not, sql, type SQL } from 'drizzle-orm';
import type { CalendarDate } from '../../../domain/dates';
import type { DueReason } from '../../../domain/planner';
import { areas, areaStandings } from '../../platform/db/schema';
import { dueSamples, isSampledSince, OPEN_REQUESTS, REJECTED_SAMPLES } from '../attention/needs';
import { whenOld, type Onlooker } from '../attention/views';
import { oldLimitOf } from '../filters';

/** Each reason as a condition on `areas`. Rounds count if they are due `by` that day. */
export async function dueConditions(
  onlooker: Onlooker,
  by: CalendarDate,
): Promise<Record<DueReason, SQL>> {
  const among = (rows: SQL): SQL => sql`${areas.id} in (select area_id from ${rows})`;
  const { areaId, organizationId } = areaStandings;
  const limit = sql`${onlooker.now.toISOString()}::timestamptz - ${oldLimitOf(organizationId)} * interval '1 day'`;
  // A result stays old while its successor is at the laboratory, but nobody need go again.
  const isOld = and(
    await whenOld(onlooker, areaStandings),
    not(isSampledSince(sql`${areaId}`, limit)),
  );
  return {
    protocol: among(sql`${dueSamples(by)} and planned.project_id is null`),
    trial: among(sql`${dueSamples(by)} and planned.project_id is not null`),
    asked: among(sql`${OPEN_REQUESTS} and request.kind = 'sample'`),
    rejected: among(REJECTED_SAMPLES),
    old: among(sql`${areaStandings} where ${isOld}`),
  };
}
