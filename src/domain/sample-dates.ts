import { addDays, type CalendarDate } from './dates';
import type { SampleStatus } from './sample-status';

/** A planned round whose day has come. */
export function isDue(
  { status, dueDate }: { status: SampleStatus; dueDate: CalendarDate | null },
  today: CalendarDate,
): boolean {
  return status === 'NOT_STARTED' && dueDate !== null && dueDate <= today;
}

const DAYS_EARLY = 14;

/** A planned round that is too far off for a sample taken today to fulfil. */
export function liesAhead(
  { status, dueDate }: { status: SampleStatus; dueDate: CalendarDate | null },
  today: CalendarDate,
): boolean {
  return status === 'NOT_STARTED' && dueDate !== null && dueDate > addDays(today, DAYS_EARLY);
}

/** The instant that stands for a sample: none while planned, its start while open, then its end. */
export function shownDate(sample: {
  startDate: string | null;
  endDate: string | null;
}): string | null {
  return sample.endDate ?? sample.startDate;
}
