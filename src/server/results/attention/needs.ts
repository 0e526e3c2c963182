/**
 * What an area is waiting for, as conditions in SQL. They read other tables only by the id of a row
 * that the caller sees.
 */
import { sql, type Placeholder, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { CalendarDate } from '../../../domain/dates';
import { correctionsInVisit } from '../advice';

/** The planned samples that are due by a day, as `planned`. */
export function dueSamples(by: CalendarDate | Placeholder): SQL {
  return sql`samples as planned where planned.status = 'NOT_STARTED' and planned.due_date <= ${by}`;
}

/** It is asked of few rows. `offset 0` has PostgreSQL look each one up, and not hash every sample. */
export function isSampledSince(areaId: SQL, instant: SQL): SQL {
  return sql`exists (
    select from samples as later
    where later.area_id = ${areaId} and later.started_at > ${instant}
      and later.status not in ('NOT_STARTED', 'CANCELLED', 'REJECTED')
    offset 0)`;
}

/**
 * The rejected samples that have not been taken again, as `rejected`. A bag that is taken again in its
 * own visit is no later than the first, because both have the visit's date.
 */
export const REJECTED_SAMPLES = sql`samples as rejected where rejected.status = 'REJECTED'
  and not exists (
    select from samples as again
    where again.area_id = rejected.area_id and again.visit_id = rejected.visit_id
      and again.part = rejected.part and again.depth_top_cm = rejected.depth_top_cm
      and again.depth_cm = rejected.depth_cm and again.status not in ('CANCELLED', 'REJECTED'))
  and not ${isSampledSince(sql`rejected.area_id`, sql`coalesce(rejected.started_at, rejected.created_at)`)}`;

/** What growers have asked for and not yet got, as `request`. Taking a sample answers a wish for one. */
export const OPEN_REQUESTS = sql`result_requests as request where request.closed_at is null
  and (request.kind <> 'sample' or not ${isSampledSince(sql`request.area_id`, sql`request.created_at`)})`;

/** The areas, as `treated`, of each unfinished `protocol`: its accepted version's, or else its latest's. */
export const TREATED_AREAS = sql`proposal_areas as treated
  join proposals as version on version.id = treated.proposal_id
  join protocols as protocol on protocol.id = version.protocol_id
  where protocol.status <> 'FINISHED' and (version.accepted_at is not null or (
    protocol.status <> 'ACCEPTED' and not exists (
      select from proposals as newer
      where newer.protocol_id = protocol.id and newer.number > version.number)))`;

export function isTreated(areaId: SQLWrapper): SQL {
  return sql`exists (select from ${TREATED_AREAS} and treated.area_id = ${areaId})`;
}

/** Advice counts for the values that its author could read, so a correction asks for it again. */
export function isAdvised(reading: Record<'areaId' | 'takenAt' | 'publishedAt', SQLWrapper>): SQL {
  return sql`exists (
    select from recommendations as advice
    where advice.area_id = ${reading.areaId} and advice.taken_at = ${reading.takenAt}
      and advice.created_at >= ${reading.publishedAt} and advice.withdrawn_at is null
      and not exists (
        select from ${correctionsInVisit(sql`advice.sample_id`, sql`advice.created_at`)}))`;
}
