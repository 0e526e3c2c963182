import { addDays, type CalendarDate } from './dates';
import type { AnalysisType } from './samples';

export const SAMPLE_STATUSES = [
  'NOT_STARTED',
  'IN_PROGRESS',
  'VALIDATED',
  'SENT',
  'RECEIVED',
  'MEASURING',
  'MEASURED',
  'VALUATING',
  'VALUATED',
  'CANCELLED',
  'REJECTED',
] as const;
export type SampleStatus = (typeof SAMPLE_STATUSES)[number];

export interface SampleState {
  status: SampleStatus;
  tracingStatus: AnalysisType;
}

const NEXT: Record<SampleStatus, readonly SampleStatus[]> = {
  NOT_STARTED: ['IN_PROGRESS', 'CANCELLED'],
  IN_PROGRESS: ['VALIDATED', 'CANCELLED'],
  VALIDATED: ['SENT', 'RECEIVED', 'CANCELLED', 'REJECTED'],
  SENT: ['RECEIVED', 'REJECTED'],
  RECEIVED: ['MEASURING', 'REJECTED'],
  MEASURING: ['MEASURED', 'REJECTED'],
  MEASURED: ['VALUATING'],
  VALUATING: ['VALUATED'],
  VALUATED: [],
  CANCELLED: [],
  REJECTED: [],
};

export function canMove({ status, tracingStatus }: SampleState, to: SampleStatus): boolean {
  if (to === 'VALUATING' && tracingStatus === 'MONITORING') return false;
  return NEXT[status].includes(to);
}

const PROGRESS: Record<AnalysisType, Partial<Record<SampleStatus, number>>> = {
  INITIAL: {
    IN_PROGRESS: 14.29,
    VALIDATED: 28.58,
    SENT: 35.73,
    RECEIVED: 42.87,
    MEASURING: 57.16,
    MEASURED: 71.45,
    VALUATING: 71.45,
    VALUATED: 100,
  },
  MONITORING: {
    IN_PROGRESS: 20,
    VALIDATED: 40,
    SENT: 50,
    RECEIVED: 60,
    MEASURING: 80,
    MEASURED: 100,
  },
};

/** How far along a sample is, in percent. */
export function progressOf({ status, tracingStatus }: SampleState): number {
  return PROGRESS[tracingStatus][status] ?? 0;
}

export function isDone(sample: SampleState): boolean {
  return progressOf(sample) === 100;
}

/** The statuses in which a sample has a published measurement. */
export const PUBLISHED_STATUSES = ['MEASURED', 'VALUATING', 'VALUATED'] as const;

export function hasResults({ status }: Pick<SampleState, 'status'>): boolean {
  return PUBLISHED_STATUSES.some((published) => published === status);
}

/** Still with the sampler: no kit is bound yet. */
export function isOpen(status: SampleStatus): boolean {
  return status === 'NOT_STARTED' || status === 'IN_PROGRESS';
}

/** The status of a group of samples. Rejected ones count only when there are no others. */
export function leastAdvanced(statuses: readonly SampleStatus[]): SampleStatus {
  return SAMPLE_STATUSES.find((status) => statuses.includes(status)) ?? 'RECEIVED';
}

/** Once it is sent, a sample is on its way to its package's laboratory. */
export function canChangePackage(status: SampleStatus): boolean {
  return isOpen(status) || status === 'VALIDATED';
}

/** Once it is received, a sample belongs to a folio of its analysis type. */
export function canChangeType(status: SampleStatus): boolean {
  return canChangePackage(status) || status === 'SENT';
}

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
