import type { Planner, PlannerArea } from '../../src/contract/results/planner';
import { addDays, type CalendarDate } from '../../src/domain/dates';
import { progressOf, type DueReason, type Progress } from '../../src/domain/planner';

export interface Row extends PlannerArea {
  progress: Progress;
  /** Its sampler's name. Empty when it has none, or that one has left. */
  sampler: string;
}

/** One sampler's day or, with no `day`, their week. */
export interface Slot {
  userId: string;
  day?: CalendarDate;
}

export interface Filter {
  client?: string;
  reason?: DueReason | 'any';
}

export function rowsOf({ planned, due, samplers }: Planner, today: CalendarDate): Row[] {
  const names = new Map<string | null, string>(samplers.map(({ _id, name }) => [_id, name]));
  const rowOf = (area: PlannerArea, day: CalendarDate | null): Row => {
    const sampler = names.get(area.assignedTo) ?? '';
    const progress = progressOf(area, day, today);
    // Nobody will come for the work of a sampler who has left.
    return { ...area, sampler, progress: sampler || progress === 'done' ? progress : 'unplanned' };
  };
  const byDay = planned.toSorted((a, b) => (a.plannedFor ?? '').localeCompare(b.plannedFor ?? ''));
  return [
    ...due.map((area) => rowOf(area, null)),
    ...byDay.map((area) => rowOf(area, area.plannedFor)),
  ];
}

/** An area that was sampled this week can be due again already, and is then under both. */
export function hasProgress(row: Row, progress: Progress | 'all'): boolean {
  const isDueAgain = row.progress === 'done' && row.reasons.length > 0;
  return (
    progress === 'all' || row.progress === progress || (progress === 'unplanned' && isDueAgain)
  );
}

export function passes(row: Row, { client, reason }: Filter): boolean {
  const hasReason = !reason || reason === 'any' || row.reasons.includes(reason);
  return hasReason && (!client || row.clientId === client);
}

export function isInSlot(row: Row, { userId, day }: Slot, monday: CalendarDate): boolean {
  const { progress, assignedTo, plannedFor } = row;
  if (progress === 'unplanned' || assignedTo !== userId || !plannedFor) return false;
  return day ? plannedFor === day : plannedFor >= monday && plannedFor <= addDays(monday, 6);
}
