/** The rules of a visit. The server follows them, and a phone with no signal predicts it by them. */
import type { Depth } from './readings/depth';
import type { SampleStatus } from './sample-status';

export const MAX_DEPTHS = 4;
/** Every bag of a visit has the date of its start, which would mislead after longer than this. */
export const VISIT_DAYS = 14;

const DAY_MS = 86_400_000;

interface Occasion {
  divisionId: string;
  startDate: string;
}

/** One bag's place: a part's number and a depth. */
export interface Slot {
  part: number;
  depth: Depth;
}

export interface Skip {
  part: number;
  reason: string;
}

interface Bag extends Slot {
  status: SampleStatus;
}

interface Progress {
  depths: readonly Depth[];
  skips: readonly Skip[];
  bags: readonly Bag[];
}

export function hasLapsed({ startDate }: Pick<Occasion, 'startDate'>, now: string): boolean {
  return Date.parse(now) - Date.parse(startDate) > VISIT_DAYS * DAY_MS;
}

/** Whether a start is a colleague's part of a visit, which may have ended before their phone found a signal. */
export function joins(start: Occasion, visit: Occasion & { endDate: string | null }): boolean {
  const isNear = !hasLapsed(visit, start.startDate) && !hasLapsed(start, visit.startDate);
  const wasOver = visit.endDate !== null && Date.parse(visit.endDate) < Date.parse(start.startDate);
  return start.divisionId === visit.divisionId && isNear && !wasOver;
}

export const isSameDepth = (a: Depth, b: Depth): boolean =>
  a.top === b.top && a.bottom === b.bottom;

/** Each depth once, shallowest first. */
export function distinctDepths(depths: readonly Depth[]): Depth[] {
  return depths
    .filter((depth, index) => depths.findIndex((other) => isSameDepth(other, depth)) === index)
    .sort((a, b) => a.top - b.top || a.bottom - b.bottom);
}

/** With no reason, the part is no longer skipped. */
export function withSkip(skips: readonly Skip[], part: number, reason?: string): Skip[] {
  const others = skips.filter((skip) => skip.part !== part);
  return reason ? [...others, { part, reason }] : others;
}

/** A bag that was cancelled or rejected leaves its place to be sampled again. */
export function fillsSlot({ status }: Pick<Bag, 'status'>): boolean {
  return status !== 'CANCELLED' && status !== 'REJECTED';
}

const keyOf = ({ part, depth }: Slot): string => `${part} ${depth.top} ${depth.bottom}`;

/** The bags that are still to be taken, along the walk and then downwards. */
export function slotsLeft(partCount: number, { depths, skips, bags }: Progress): Slot[] {
  const filled = new Set(bags.filter(fillsSlot).map(keyOf));
  const skipped = new Set(skips.map(({ part }) => part));
  return Array.from({ length: partCount }, (_, index) => index + 1)
    .filter((part) => !skipped.has(part))
    .flatMap((part) => depths.map((depth) => ({ part, depth })))
    .filter((slot) => !filled.has(keyOf(slot)));
}

/** The next bag from a part onwards, or backwards. Parts that were passed over come round at the end. */
export function nextSlot(
  left: readonly Slot[],
  from: number,
  isBackwards: boolean,
): Slot | undefined {
  const ahead = isBackwards
    ? (left.findLast(({ part }) => part <= from) ?? left.at(-1))
    : (left.find(({ part }) => part >= from) ?? left[0]);
  return left.find(({ part }) => part === ahead?.part);
}
