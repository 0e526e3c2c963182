import { SAMPLE_STATUSES, type SampleStatus } from '../../../domain/sample-status';
import type { AnalysisType } from '../../../domain/samples';

/** One day's sampling on one farm, and how far its samples have got since. */
export interface Visit {
  farm: string;
  /** Positions in the farm's `fields`. */
  fields: number[];
  daysAgo: number;
  type: AnalysisType;
  reached: SampleStatus;
  /** The field whose sample the laboratory rejected. */
  rejected?: number;
  /** The field whose published measurement was corrected. */
  corrected?: number;
}

export function reaches(visit: Visit, status: SampleStatus): boolean {
  return SAMPLE_STATUSES.indexOf(visit.reached) >= SAMPLE_STATUSES.indexOf(status);
}

/** Oldest first. */
export const DEMO_VISITS: Visit[] = [
  { farm: 'mezquites', fields: [0, 1, 2], daysAgo: 160, type: 'INITIAL', reached: 'VALUATED' },
  { farm: 'alameda', fields: [0, 1, 3], daysAgo: 140, type: 'INITIAL', reached: 'VALUATED' },
  { farm: 'rincon', fields: [0, 2], daysAgo: 125, type: 'INITIAL', reached: 'VALUATED' },
  { farm: 'mezquites', fields: [0, 2], daysAgo: 110, type: 'MONITORING', reached: 'MEASURED' },
  { farm: 'noria', fields: [0], daysAgo: 90, type: 'INITIAL', reached: 'MEASURED' },
  { farm: 'mezquites', fields: [0, 1], daysAgo: 62, type: 'MONITORING', reached: 'MEASURED' },
  {
    farm: 'romita',
    fields: [0, 1, 2],
    daysAgo: 45,
    type: 'INITIAL',
    reached: 'MEASURED',
    rejected: 2,
  },
  { farm: 'rincon', fields: [0, 2], daysAgo: 33, type: 'MONITORING', reached: 'MEASURED' },
  {
    farm: 'mezquites',
    fields: [3],
    daysAgo: 30,
    type: 'INITIAL',
    reached: 'VALUATED',
    corrected: 3,
  },
  { farm: 'mezquites', fields: [4], daysAgo: 26, type: 'INITIAL', reached: 'VALUATING' },
  { farm: 'mezquites', fields: [0, 2], daysAgo: 15, type: 'MONITORING', reached: 'MEASURED' },
  { farm: 'mezquites', fields: [5], daysAgo: 9, type: 'INITIAL', reached: 'MEASURING' },
  { farm: 'alameda', fields: [0, 1], daysAgo: 7, type: 'MONITORING', reached: 'MEASURING' },
  { farm: 'mezquites', fields: [6], daysAgo: 5, type: 'INITIAL', reached: 'RECEIVED' },
  { farm: 'duarte', fields: [0, 1], daysAgo: 4, type: 'INITIAL', reached: 'RECEIVED' },
  { farm: 'rincon', fields: [1, 3], daysAgo: 3, type: 'INITIAL', reached: 'VALIDATED' },
  { farm: 'mezquites', fields: [7], daysAgo: 2, type: 'INITIAL', reached: 'VALIDATED' },
  { farm: 'mezquites', fields: [8], daysAgo: 1, type: 'INITIAL', reached: 'IN_PROGRESS' },
];
