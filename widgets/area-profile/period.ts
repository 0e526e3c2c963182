import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { addDays, daysBetween, localDay, type CalendarDate } from '../../src/domain/dates';

export type Measured = AreaProfileData['measurements'][number] & { day: CalendarDate };
export type Application = AreaProfileData['applications'][number];

/** A stretch of an area's history, on one time axis that every row of the timeline shares. */
export interface Period {
  measurements: Measured[];
  applications: Application[];
  from: CalendarDate;
  to: CalendarDate;
  /** Where a day lies, in percent of the axis. Days outside it lie on its ends. */
  place: (day: CalendarDate) => number;
}

export const YEAR = 365;
const MIN_MARGIN_DAYS = 7;
const MAX_MONTH_TICKS = 6;
/** A label runs rightwards from its tick, so one beyond this percentage would leave the card. */
const LAST_TICK_PLACE = 90;

/** The history from `days` before the latest measurement on, or else all of it. */
export function periodOf(profile: AreaProfileData, days?: number): Period {
  const all = profile.measurements.map((one) => ({ ...one, day: localDay(new Date(one.date)) }));
  const latest = all.at(-1)?.day ?? localDay();
  const cutoff = days ? addDays(latest, -days) : '';
  const measurements = all.filter(({ day }) => day >= cutoff);
  const applications = profile.applications.filter(({ date }) => date >= cutoff);

  const marked = [...measurements.map(({ day }) => day), ...applications.map(({ date }) => date)];
  const [first = latest, last = latest] = [marked.sort()[0], marked.at(-1)];
  const margin = Math.max(MIN_MARGIN_DAYS, Math.round(daysBetween(first, last) * 0.06));
  const [from, to] = [addDays(first, -margin), addDays(last, margin)];
  const place = (day: CalendarDate): number =>
    Math.min(100, Math.max(0, (100 * daysBetween(from, day)) / daysBetween(from, to)));
  return { measurements, applications, from, to, place };
}

/** The first days of the months to label, thinned so that their labels fit on a phone. */
export function monthTicks({ from, to, place }: Period): CalendarDate[] {
  const monthOf = (day: CalendarDate): number =>
    Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
  const [first, count] = [monthOf(from) + 1, monthOf(to) - monthOf(from)];
  const least = count / MAX_MONTH_TICKS;
  const step = [1, 2, 3, 6].find((months) => months >= least) ?? 12 * Math.ceil(least / 12);
  return Array.from({ length: count }, (_, index) => first + index)
    .filter((month) => month % step === 0)
    .map((month) => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`)
    .filter((day) => place(day) <= LAST_TICK_PLACE);
}

/** What was applied from the day of the sample before this one, up to the eve of this one. */
export function appliedBefore({ measurements, applications }: Period, at: number): Application[] {
  const [since = '', until = ''] = [measurements[at - 1]?.day, measurements[at]?.day];
  return applications.filter(({ date }) => date >= since && date < until);
}
