/** A sample's day is the reader's, whereas imported history has the day that it was given. */
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { dayIn, type CalendarDate } from '../../../domain/dates';

export function dayOfReading(
  { takenAt, importId }: { takenAt: Date; importId: string | null },
  timeZone: string,
): CalendarDate {
  return dayIn(takenAt, importId === null ? timeZone : 'UTC');
}

export function isBeforeDay(
  { takenAt, isHistory }: Record<'takenAt' | 'isHistory', SQLWrapper>,
  day: CalendarDate,
  timeZone: string,
): SQL {
  const startIn = (zone: string): SQL => sql`(${day}::text::timestamp at time zone ${zone})`;
  return sql`${takenAt} < case when ${isHistory} then ${startIn('UTC')} else ${startIn(timeZone)} end`;
}
