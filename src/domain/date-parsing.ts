import type { CalendarDate } from './dates';

const YEAR_FIRST = /^(\d{4})[-/:](\d{2})[-/:](\d{2})$/;
const DAY_FIRST = /^(\d{2})[-/](\d{2})[-/](\d{4})$/;
const DATE_AND_TIME =
  /^([\d/:-]{10})(?:[T ](\d{2}:\d{2})(:\d{2}(?:\.\d{1,9})?)?(Z|[+-]\d{2}:\d{2})?)?$/;

function parseDay(text: string): CalendarDate | null {
  const parts = YEAR_FIRST.exec(text)?.slice(1) ?? DAY_FIRST.exec(text)?.slice(1).reverse();
  if (!parts) return null;
  const date = parts.join('-');
  const time = Date.parse(date);
  const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
  return exists && date >= '1900' && date < '2200' ? date : null;
}

/** Reads the day as it is written (year first or day first), whatever time or zone follows it. */
export function parseCalendarDate(text: string): CalendarDate | null {
  const day = DATE_AND_TIME.exec(text.trim())?.[1];
  return day ? parseDay(day) : null;
}

/**
 * Reads ISO, `DD-MM-YYYY HH:mm:ss` or EXIF text as an ISO UTC instant. Text with no offset is UTC.
 * A bare day is taken at noon, which shows as that day in nearly every zone.
 */
export function parseInstant(text: string): string | null {
  const [, dayText, time = '12:00', seconds = ':00', zone = 'Z'] =
    DATE_AND_TIME.exec(text.trim()) ?? [];
  const day = dayText ? parseDay(dayText) : null;
  const parsed = day ? Date.parse(`${day}T${time}${seconds}${zone}`) : NaN;
  return Number.isNaN(parsed) ? null : new Date(parsed).toISOString();
}
