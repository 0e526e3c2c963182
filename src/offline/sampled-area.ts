/** What sampling does to the device's copy of an area, both before and after the server answers. */
import type { Area } from '../contract/farms/areas';
import type { Sample } from '../contract/sampling/sample';
import type { Visit } from '../contract/sampling/visits';
import { movedTo, resumedStatus } from '../domain/area-status';
import type { AreaStatus } from '../domain/areas';
import type { SampleStatus } from '../domain/sample-status';
import { fillsSlot } from '../domain/visits';

export const sampleStatusesOf = ({ samples }: Area): SampleStatus[] =>
  samples.map(({ status }) => status);

export function withSample(area: Area, { _id, status }: Sample): Area {
  const others = area.samples.filter((other) => other._id !== _id);
  return { ...area, statusReason: '', error: null, samples: [...others, { _id, status }] };
}

/** An area as its visit leaves it. `sampled` is its status once that has ended with bags. */
export function withVisit(area: Area, { endDate, bags }: Visit, sampled: AreaStatus): Area {
  const ended = bags.some(fillsSlot) ? sampled : resumedStatus(area, sampleStatusesOf(area));
  return { ...area, ...movedTo(area, endDate ? ended : 'IN_PROGRESS'), statusReason: '' };
}
