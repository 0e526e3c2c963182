import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/assignments';
import { resumedStatus, statusWhenAssigned } from '../../../domain/area-status';
import { SAMPLER } from '../../../domain/roles';
import { fullName } from '../../../domain/text';
import { recordEvent } from '../../accounts/audit/record';
import { checkBase } from '../../platform/db/revisions';
import { distributorOfFarm } from '../../platform/db/farms';
import { find, updateRow, type Row } from '../../platform/db/rows';
import { areas, memberships, organizations, users } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { announceAssignment } from '../../accounts/notifications/assignment';
import { loadArea, presentAreas, selectListed } from './queries';
import { moveArea, sampleStatusesOf } from './status';

/** Unscoped, because a sampler who is working for another distributor today is still one of ours. */
async function samplersFor(
  { db, unscoped }: Context,
  client: string,
): Promise<Row<typeof users>[]> {
  const distributorId = await distributorOfFarm(db, client);
  const members = unscoped
    .select({ id: memberships.userId })
    .from(memberships)
    .where(eq(memberships.distributorId, distributorId));
  return unscoped
    .select()
    .from(users)
    .where(
      and(
        inArray(users.role, [SAMPLER, 'ADMIN_SAMPLER']),
        or(eq(users.distributorId, distributorId), inArray(users.id, members)),
        isNull(users.deactivatedAt),
      ),
    )
    .orderBy(users.name, users.lastName, users.id);
}

export const listSamplers: Handler<typeof calls.listSamplers> = async (context) => {
  const found = await samplersFor(context, context.input.client);
  return { samplers: found.map((user) => ({ _id: user.id, name: fullName(user) })) };
};

export const assignAreas: Handler<typeof calls.assignAreas> = async (context) => {
  const { db, input } = context;
  const { client: organizationId, areaIds, userId = null } = input;
  const sampler = (await samplersFor(context, organizationId)).find(({ id }) => id === userId);
  if (userId && !sampler) throw new Refusal('not_found');

  const chosen = and(eq(areas.organizationId, organizationId), inArray(areas.id, areaIds));
  const rows = await db.select().from(areas).where(chosen).orderBy(areas.id).for('no key update');
  if (rows.length !== new Set(areaIds).size) throw new Refusal('not_found');
  if (userId && rows.some(({ archivedAt }) => archivedAt)) throw new Refusal('area_archived');
  const based = rows.find(({ id }) => id === input.base?._id);
  if (based) checkBase(input.base, { ...based, _id: based.id });

  await db.update(areas).set({ assignedTo: userId }).where(chosen);
  const action = userId ? 'assigned' : 'unassigned';
  for (const area of rows) {
    await recordEvent(context, { subject: 'area', subjectId: area.id, organizationId, action });
    const status = statusWhenAssigned(area.status, userId !== null);
    if (status !== area.status) await moveArea(context, area, status);
    else if (area.previousStatus) {
      const previousStatus = statusWhenAssigned(area.previousStatus, userId !== null);
      await updateRow(db, areas, area.id, { previousStatus });
    }
  }
  if (sampler) await announceAssignment(context, sampler, rows);
  return { success: true };
};

export const listAssignedAreas: Handler<typeof calls.listAssignedAreas> = async (context) => {
  const { db, caller } = context;
  const own = and(eq(areas.assignedTo, caller.userId), isNull(areas.archivedAt));
  const rows = await selectListed(db, own);
  const clients = await db
    .select({ _id: organizations.id, companyName: organizations.name })
    .from(organizations)
    .where(inArray(organizations.id, [...new Set(rows.map(({ area }) => area.organizationId))]))
    .orderBy(organizations.name, organizations.id);
  return { soilAreas: await presentAreas(db, rows), clients };
};

export const setAreaAccess: Handler<typeof calls.setAreaAccess> = async (context) => {
  const { db, input } = context;
  const area = await find(db, areas, input.id, { lock: true });
  if (!input.accessible) await moveArea(context, area, 'INACCESSIBLE', input.reason);
  else if (area.status === 'INACCESSIBLE')
    await moveArea(context, area, resumedStatus(area, await sampleStatusesOf(db, area.id)));
  return { soilArea: await loadArea(db, area.id) };
};
