/** The rules of planning who samples which area on which day. */
import type { AreaState } from './area-status';
import type { AreaStatus } from './areas';
import { addDays, type CalendarDate } from './dates';
import { groupBy } from './group';

/** Why an area is due. */
export const DUE_REASONS = ['protocol', 'trial', 'asked', 'rejected', 'old'] as const;
export type DueReason = (typeof DUE_REASONS)[number];

export const MAX_DAYS_AHEAD = 366;

export const PROGRESSES = [
  'unplanned',
  'planned',
  'underWay',
  'late',
  'inaccessible',
  'done',
] as const;
export type Progress = (typeof PROGRESSES)[number];

/** A sample that the laboratory rejects was taken as planned. It makes its area due again. */
export const SAMPLED: readonly AreaStatus[] = [
  'VALIDATION_PENDING',
  'COMPLETED',
  'VALIDATED',
  'NOT_VALID',
];

/** Assigning an area makes it wait for a sample, so one that reads as sampled was sampled since. */
export function isDone({ status, previousStatus }: AreaState): boolean {
  return SAMPLED.includes(status === 'IN_PROGRESS' ? status : (previousStatus ?? status));
}

export function progressOf(
  area: AreaState,
  day: CalendarDate | null,
  today: CalendarDate,
): Progress {
  if (!day) return 'unplanned';
  if (isDone(area)) return 'done';
  if (area.status === 'INACCESSIBLE') return 'inaccessible';
  if (area.status === 'IN_PROGRESS') return 'underWay';
  return day < today ? 'late' : 'planned';
}

export function isToDo(progress: Progress): boolean {
  return progress === 'planned' || progress === 'underWay' || progress === 'late';
}

export function daysOfWeek(monday: CalendarDate): CalendarDate[] {
  return Array.from({ length: 7 }, (_, index) => addDays(monday, index));
}

export function sumOf<Key extends string>(rows: readonly Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}

export interface KitStock {
  /** The distributor's own, which serve any client. */
  shared: number;
  /** Those that were handed to a client, and serve only that one. */
  held: { clientId: string; count: number }[];
}

/** The kits that can be used on these areas. A client's own count only as far as it needs them. */
export function kitsAvailable(
  areas: readonly { clientId: string; kits: number }[],
  { shared, held }: KitStock,
): number {
  const ofClient = groupBy(areas, ({ clientId }) => clientId);
  return held.reduce(
    (sum, { clientId, count }) =>
      sum + Math.min(count, sumOf(ofClient.get(clientId) ?? [], 'kits')),
    shared,
  );
}
