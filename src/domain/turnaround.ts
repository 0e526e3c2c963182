import { addDays, dayIn, mondayOf, type CalendarDate } from './dates';
import { groupBy } from './group';
import { round } from './numbers';

export const WEEKS_SHOWN = 12;
const DAY_MS = 86_400_000;

export interface Passage {
  receivedAt: Date;
  dueAt: Date;
  /** When its measurement was first published. */
  publishedAt: Date | null;
}

export interface Week {
  week: CalendarDate;
  received: number;
  published: number;
  onTime: number;
  medianDays: number | null;
}

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [lower, upper] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return lower === undefined || upper === undefined ? null : round((lower + upper) / 2, 1);
}

/** The last weeks, oldest first. A sample's time counts in the week in which it was published. */
export function weeksOf(passages: readonly Passage[], now: Date, timeZone: string): Week[] {
  const weekOf = (instant: Date): CalendarDate => mondayOf(dayIn(instant, timeZone));
  const received = groupBy(passages, ({ receivedAt }) => weekOf(receivedAt));
  const published = groupBy(
    passages.flatMap(({ publishedAt, ...rest }) => (publishedAt ? { ...rest, publishedAt } : [])),
    ({ publishedAt }) => weekOf(publishedAt),
  );
  return Array.from({ length: WEEKS_SHOWN }, (_, index) => {
    const week = addDays(weekOf(now), 7 * (index + 1 - WEEKS_SHOWN));
    const done = published.get(week) ?? [];
    return {
      week,
      received: received.get(week)?.length ?? 0,
      published: done.length,
      onTime: done.filter(({ publishedAt, dueAt }) => publishedAt <= dueAt).length,
      medianDays: median(
        done.map((one) => (one.publishedAt.getTime() - one.receivedAt.getTime()) / DAY_MS),
      ),
    };
  });
}
