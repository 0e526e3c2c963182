import type { AreaStatus } from './areas';
import type { SampleStatus } from './sample-status';

/** The status that an area's samples, oldest first, imply. */
export function statusFromSamples(statuses: readonly SampleStatus[]): AreaStatus {
  const taken = statuses.filter((status) => status !== 'NOT_STARTED' && status !== 'CANCELLED');
  if (taken.includes('IN_PROGRESS')) return 'IN_PROGRESS';
  if (taken.length === 0) return 'NOT_STARTED';
  return taken.at(-1) === 'REJECTED' ? 'NOT_VALID' : 'COMPLETED';
}

/** Assigning an area asks for a sample of it, unless that work has already begun. */
export function statusWhenAssigned(status: AreaStatus, hasSampler: boolean): AreaStatus {
  if (!hasSampler) return status === 'NOT_STARTED' ? 'NOT_ASSIGNED' : status;
  return status === 'IN_PROGRESS' || status === 'LAYOUT' ? status : 'NOT_STARTED';
}

/** An area is in LAYOUT while its plan is a draft, unless it is being sampled or cannot be reached. */
export function statusWithPlan(status: AreaStatus, isDraft: boolean): AreaStatus {
  if (status === 'IN_PROGRESS' || status === 'INACCESSIBLE') return status;
  if (isDraft) return 'LAYOUT';
  return status === 'LAYOUT' ? 'NOT_STARTED' : status;
}
