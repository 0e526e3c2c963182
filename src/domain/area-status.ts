import type { AreaStatus } from './areas';
import type { SampleStatus } from './sample-status';

/** The status that an area's samples, oldest first, imply. */
function statusFromSamples(statuses: readonly SampleStatus[]): AreaStatus {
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

export interface AreaState {
  status: AreaStatus;
  previousStatus: AreaStatus | null;
}

/** These can end with nothing sampled, and the area then goes back to what it was. */
const INTERRUPTIONS: readonly AreaStatus[] = ['LAYOUT', 'IN_PROGRESS', 'INACCESSIBLE'];

/** An area's new status, and the one that it keeps to go back to. */
export function movedTo(area: AreaState, status: AreaStatus): AreaState {
  if (!INTERRUPTIONS.includes(status)) return { status, previousStatus: null };
  const previousStatus = INTERRUPTIONS.includes(area.status) ? area.previousStatus : area.status;
  return { status, previousStatus };
}

/** The status once a draft plan is used, a sample is given up or the area can be reached again. */
export function resumedStatus(area: AreaState, samples: readonly SampleStatus[]): AreaStatus {
  const { previousStatus: previous } = area;
  const implied = statusFromSamples(samples);
  if (!previous || implied === 'IN_PROGRESS') return implied;
  // It was waiting for a sample, whatever samples it had before.
  if (previous === 'NOT_STARTED' || previous === 'NOT_ASSIGNED') return previous;
  // A phone may know only an area's latest sample, which can be a planned round.
  return implied === 'NOT_STARTED' && !samples.includes('CANCELLED') ? previous : implied;
}

/** An area is in LAYOUT while its plan is a draft, unless it is being sampled or cannot be reached. */
export function statusWithPlan(
  area: AreaState,
  isDraft: boolean,
  samples: readonly SampleStatus[],
): AreaStatus {
  const { status } = area;
  if (status === 'IN_PROGRESS' || status === 'INACCESSIBLE') return status;
  if (isDraft) return 'LAYOUT';
  return status === 'LAYOUT' ? resumedStatus(area, samples) : status;
}
