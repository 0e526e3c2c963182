import { SAMPLE_STATUSES, type SampleState, type SampleStatus } from './sample-status';
import type { AnalysisType } from './samples';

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
