import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { statusWhenAssigned } from '../../../domain/area-status';
import type { CalendarDate } from '../../../domain/dates';
import { isDone } from '../../../domain/planner';
import { SAMPLER } from '../../../domain/roles';
import { farmEvent, recordEvents } from '../../accounts/audit/record';
import { announceAssignment } from '../../accounts/notifications/assignment';
import { isMemberOf } from '../../accounts/users/distributor';
import type { UserRow } from '../../accounts/users/queries';
import { only, updateRow } from '../../platform/db/rows';
import { areas, users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { AreaRow } from './queries';
import { moveArea } from './status';

/** Unscoped, because a sampler who is working for another distributor today is still one of ours. */
export function samplersOf({ unscoped }: Context, distributorId: string): Promise<UserRow[]> {
  return unscoped
    .select()
    .from(users)
    .where(
      and(
        inArray(users.role, [SAMPLER, 'ADMIN_SAMPLER']),
        or(eq(users.distributorId, distributorId), isMemberOf(distributorId)),
        isNull(users.deactivatedAt),
      ),
    )
    .orderBy(users.name, users.lastName, users.id);
}

export async function findSampler(
  context: Context,
  distributorId: string,
  userId: string,
): Promise<UserRow> {
  return only((await samplersOf(context, distributorId)).filter(({ id }) => id === userId));
}

/** Gives locked areas to a sampler, or to nobody. With no `day`, one that is still to be done keeps its own. */
export async function giveAreas(
  context: Context,
  rows: AreaRow[],
  sampler: UserRow | undefined,
  day?: CalendarDate,
): Promise<void> {
  if (sampler && rows.some(({ archivedAt }) => archivedAt)) throw new Refusal('area_archived');
  const assignedTo = sampler?.id ?? null;
  const assignedAt = sampler ? context.now : null;
  const action = sampler ? 'assigned' : 'unassigned';
  const events = rows.map((area) => farmEvent('area', area, action, { reason: day }));
  await recordEvents(context, events);
  for (const area of rows) {
    const plannedFor = day ?? (sampler && !isDone(area) ? area.plannedFor : null);
    const previousStatus =
      area.previousStatus && statusWhenAssigned(area.previousStatus, assignedTo !== null);
    await updateRow(context.db, areas, area.id, {
      assignedTo,
      assignedAt,
      plannedFor,
      previousStatus,
    });
    const status = statusWhenAssigned(area.status, assignedTo !== null);
    if (status !== area.status) await moveArea(context, area, status);
  }
  const news = rows.filter(
    (area) => area.assignedTo !== assignedTo || (day !== undefined && day !== area.plannedFor),
  );
  if (sampler) await announceAssignment(context, sampler, news);
}
