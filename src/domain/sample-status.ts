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

/** The statuses in which a sample has a published measurement. */
export const PUBLISHED_STATUSES = ['MEASURED', 'VALUATING', 'VALUATED'] as const;

export function hasResults({ status }: Pick<SampleState, 'status'>): boolean {
  return PUBLISHED_STATUSES.some((published) => published === status);
}
