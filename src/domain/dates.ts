/** A day with no time zone, written `YYYY-MM-DD`. Such strings sort and compare as dates. */
export type CalendarDate = string;

const DAY_MS = 86_400_000;

/** The day that a clock on this device shows at `instant`. */
export function localDay(instant: Date = new Date()): CalendarDate {
  const shifted = new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 10);
}

export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function mondayOf(day: CalendarDate): CalendarDate {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The same day of a later month, or that month's last day when it is shorter. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day, lastDay)))
    .toISOString()
    .slice(0, 10);
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The day that a clock in a time zone shows at `instant`. */
export function dayIn(instant: Date, timeZone: string): CalendarDate {
  const format =
    dayFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  dayFormats.set(timeZone, format);
  const parts = format.formatToParts(instant);
  return ['year', 'month', 'day']
    .map((unit) => parts.find(({ type }) => type === unit)?.value)
    .join('-');
}

export function iso(instant: Date | null): string | null {
  return instant?.toISOString() ?? null;
}

/** Whether a day has not begun anywhere yet, so that no caller's time zone can excuse it. */
export function isStillToCome(date: CalendarDate, now: Date): boolean {
  return date > dayIn(now, 'Pacific/Kiritimati');
}

/** A phone that has lost its time starts again from 1970, 1980, 2000 or 2010. No sample waits so long. */
export function isTooLongAgo(instant: string, now: Date): boolean {
  return new Date(instant) < new Date(new Date(now).setUTCFullYear(now.getUTCFullYear() - 10));
}

/** The instant that stands for a day on this device when no time is known. Empty if it is no day. */
export function localNoon(day: CalendarDate): string {
  return new Date(`${day}T12:00`).toJSON() ?? '';
}
