/** Which of an area's series speaks for it. */
import { daysBetween, type CalendarDate } from '../dates';
import { seriousness, type Change, type Reading } from './reading';

/** The latest reading of a series. */
export interface Latest extends Pick<Reading, 'kind' | 'outcome' | 'level'> {
  series: string;
  /** An ISO instant. */
  date: string;
  change: Change | null;
}

export interface Standing<L> {
  /** The worst threat or, where none was looked for, the newest reading. */
  lead: L;
  /** The worst of those that are rising or new. With none, it is `lead` again. */
  trend: L;
}

export const RISING = ['new', 'up'] as const;

export function isRising(change: Change | null | undefined): boolean {
  return RISING.some((rising) => rising === change);
}

/** From 0 for what is no threat, through 1 for a threat that was not detected, to 7 for a high one. */
export function concernOf(reading: Pick<Latest, 'kind' | 'outcome' | 'level'>): number {
  return reading.kind === 'threat' ? 2 * seriousness(reading) + 3 : 0;
}

const CHANGE_ORDER: (Change | null)[] = ['new', 'up', 'cleared', 'steady', 'down', null];

function worstFirst(a: Latest, b: Latest): number {
  return (
    concernOf(b) - concernOf(a) ||
    Date.parse(b.date) - Date.parse(a.date) ||
    CHANGE_ORDER.indexOf(a.change) - CHANGE_ORDER.indexOf(b.change) ||
    (a.series < b.series ? -1 : 1)
  );
}

/** How one test stands in an area, over its methods and depths. */
export function standingOfTest<L extends Latest>(latest: readonly L[]): Standing<L> | null {
  const ordered = latest.toSorted(worstFirst);
  const [lead] = ordered;
  return lead ? { lead, trend: ordered.find(({ change }) => isRising(change)) ?? lead } : null;
}

/** How an area stands over all its series. Only a threat's rise is a worry. */
export function standingOfArea<L extends Latest>(latest: readonly L[]): Standing<L> | null {
  const [newest] = latest.toSorted(worstFirst);
  const ofThreats = standingOfTest(latest.filter(({ kind }) => kind === 'threat'));
  return ofThreats ?? (newest ? { lead: newest, trend: newest } : null);
}

/** A result that is older than its distributor's limit says little about the field today. */
export function isOld(day: CalendarDate, today: CalendarDate, oldAfterDays: number): boolean {
  return daysBetween(day, today) > oldAfterDays;
}

/** Until a distributor sets a limit of its own. */
export const USUAL_OLD_AFTER_DAYS = 180;
