import { localDay, type CalendarDate } from '../dates';

/** A sample's day is the reader's. Imported history has only a day, which no time zone shifts. */
export function dayOfResult({
  date,
  source,
}: {
  date: string;
  source: string | null;
}): CalendarDate {
  return source === null ? localDay(new Date(date)) : date.slice(0, 10);
}
