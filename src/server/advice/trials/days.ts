/** On which day a sample was taken. A trial's figures must not depend on its reader's time zone. */
import { and, gte, lte, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { CalendarDate } from '../../../domain/dates';
import { areas, readings } from '../../platform/db/schema';

export interface Span {
  from: CalendarDate;
  to: CalendarDate | null;
}

/** By the sun at the field, which is four minutes ahead for each degree east. The query joins `areas`. */
const SUN = sql`coalesce((${areas.location} ->> 'lng')::float8, 0) * interval '4 minutes'`;

const dayAt = (instant: AnyPgColumn, offset: SQL): SQL<CalendarDate> =>
  sql`((${instant} at time zone 'UTC') + ${offset})::date`;

export const dayAtField = (instant: AnyPgColumn): SQL<CalendarDate> => dayAt(instant, SUN);

/** History has its day already. */
export const dayOfReading = dayAt(
  readings.takenAt,
  sql`case when ${readings.importId} is null then ${SUN} else interval '0' end`,
);

export function isWithin(day: SQL, { from, to }: Span): SQL | undefined {
  return and(gte(day, from), to ? lte(day, to) : undefined);
}
