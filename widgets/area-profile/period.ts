import type { AreaProfileData, AreaResult } from '../../src/contract/results/area-profile';
import { addDays, daysBetween, localDay, type CalendarDate } from '../../src/domain/dates';
import { groupBy } from '../../src/domain/group';
import { dayOfResult } from '../../src/domain/readings/day';
import type { InSeries } from '../../src/domain/readings/series';
import type { Trend } from '../../src/domain/readings/trends';

/** One place on the time axis: a day's results, as long as no two samples repeat a series. */
interface Occasion {
  day: CalendarDate;
  /** The instants of its results. */
  dates: string[];
  /** Where those that are imported history came from. */
  sources: string[];
}

export type Application = AreaProfileData['applications'][number];

/** A stretch of an area's history, on one time axis that every row of the timeline shares. */
export interface Period {
  occasions: Occasion[];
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

function occasionsOf(results: readonly AreaResult[]): Occasion[] {
  const occasions: Occasion[] = [];
  let seen = new Set<string>();
  for (const [date, own] of groupBy(results, (result) => result.date)) {
    const day = dayOfResult({ date, source: own[0]?.source ?? null });
    const series = own.flatMap(({ readings }) => readings.map((reading) => reading.series));
    const last = occasions.at(-1);
    const joins = last?.day === day && !series.some((one) => seen.has(one));
    const occasion = joins ? last : { day, dates: [], sources: [] };
    if (!joins) occasions.push(occasion);
    seen = new Set([...(joins ? seen : []), ...series]);
    occasion.dates.push(date);
    occasion.sources = [
      ...new Set([...occasion.sources, ...own.flatMap(({ source }) => source ?? [])]),
    ];
  }
  return occasions;
}

/** For each occasion, the index of a trend's visit on it, or -1 where the test was not done. */
export function visitsOn({ occasions }: Period, { visits }: Trend<InSeries>): number[] {
  return occasions.map(({ dates }) => visits.findIndex(([{ date }]) => dates.includes(date)));
}

/** The history from `days` before the latest result on, or else all of it. */
export function periodOf(profile: AreaProfileData, days?: number): Period {
  const all = occasionsOf(profile.results);
  const latest = all.at(-1)?.day ?? localDay();
  const cutoff = days ? addDays(latest, -days) : '';
  const occasions = all.filter(({ day }) => day >= cutoff);
  const applications = profile.applications.filter(({ date }) => date >= cutoff);

  const marked = [...occasions.map(({ day }) => day), ...applications.map(({ date }) => date)];
  const [first = latest, last = latest] = [marked.sort()[0], marked.at(-1)];
  const margin = Math.max(MIN_MARGIN_DAYS, Math.round(daysBetween(first, last) * 0.06));
  const [from, to] = [addDays(first, -margin), addDays(last, margin)];
  const place = (day: CalendarDate): number =>
    Math.min(100, Math.max(0, (100 * daysBetween(from, day)) / daysBetween(from, to)));
  return { occasions, applications, from, to, place };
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
export function appliedBefore({ occasions, applications }: Period, at: number): Application[] {
  const [since = '', until = ''] = [occasions[at - 1]?.day, occasions[at]?.day];
  return applications.filter(({ date }) => date >= since && date < until);
}
