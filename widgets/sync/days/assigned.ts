import type { Area } from '../../../src/contract/farms/areas';
import type { listAssignedAreas } from '../../../src/contract/farms/assignments';
import type { ReplyOf } from '../../../src/contract/toolkit';
import type { CalendarDate } from '../../../src/domain/dates';
import { groupBy } from '../../../src/domain/group';
import { isToDo, progressOf, type Progress } from '../../../src/domain/planner';

export interface Assigned extends Area {
  clientName: string;
  day: CalendarDate | null;
  assignedAt: string | null;
  progress: Progress;
  isDivided: boolean;
  kits: number;
}

export function assignedIn(
  { soilAreas, clients, plans }: ReplyOf<typeof listAssignedAreas>,
  today: CalendarDate,
): Assigned[] {
  const names = new Map(clients.map(({ _id, companyName }) => [_id, companyName]));
  const planOf = new Map(plans?.map((plan) => [plan.areaId, plan]));
  return soilAreas.map((area) => {
    const {
      day = null,
      assignedAt = null,
      isDivided = false,
      kits = 1,
    } = planOf.get(area._id) ?? {};
    const clientName = names.get(area.client) ?? '';
    return {
      ...area,
      clientName,
      day,
      assignedAt,
      isDivided,
      kits,
      progress: progressOf(area, day, today),
    };
  });
}

/** The days in order. One that has passed stays for as long as something of it is left to do. */
export function daysOf(areas: Assigned[], today: CalendarDate): [CalendarDate, Assigned[]][] {
  return [...groupBy(areas, ({ day }) => day ?? '')]
    .filter(([day]) => day !== '')
    .filter(([day, own]) => day >= today || own.some(({ progress }) => isToDo(progress)))
    .sort(([a], [b]) => a.localeCompare(b));
}
