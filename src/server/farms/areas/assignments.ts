import { and, eq, inArray, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/assignments';
import { resumedStatus } from '../../../domain/area-status';
import { iso } from '../../../domain/dates';
import { fullName } from '../../../domain/text';
import { checkBase } from '../../platform/db/revisions';
import { distributorOfFarm } from '../../platform/db/farms';
import { find, lockAll } from '../../platform/db/rows';
import { areas, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { findSampler, giveAreas, samplersOf } from './assigning';
import { bagsFor } from './bags';
import { loadArea, presentAreas, selectListed } from './queries';
import { moveArea, sampleStatusesOf } from './status';

export const listSamplers: Handler<typeof calls.listSamplers> = async (context) => {
  const found = await samplersOf(
    context,
    await distributorOfFarm(context.db, context.input.client),
  );
  return { samplers: found.map((user) => ({ _id: user.id, name: fullName(user) })) };
};

export const assignAreas: Handler<typeof calls.assignAreas> = async (context) => {
  const { db, input } = context;
  const { client, areaIds, userId } = input;
  const distributorId = await distributorOfFarm(db, client);
  const sampler = userId ? await findSampler(context, distributorId, userId) : undefined;
  const rows = await lockAll(db, areas, areaIds);
  if (rows.some(({ organizationId }) => organizationId !== client)) throw new Refusal('not_found');
  const based = rows.find(({ id }) => id === input.base?._id);
  if (based) checkBase(input.base, { ...based, _id: based.id });
  await giveAreas(context, rows, sampler);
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
  const bagsOf = await bagsFor(
    db,
    rows.map(({ area }) => area.id),
    context.now,
  );
  const plans = rows.map(({ area: { id, plannedFor, assignedAt } }) => ({
    ...bagsOf(id),
    areaId: id,
    day: plannedFor,
    assignedAt: iso(assignedAt),
  }));
  return { soilAreas: await presentAreas(db, rows), clients, plans };
};

export const setAreaAccess: Handler<typeof calls.setAreaAccess> = async (context) => {
  const { db, input } = context;
  const area = await find(db, areas, input.id, { lock: true });
  if (!input.accessible) await moveArea(context, area, 'INACCESSIBLE', input.reason);
  else if (area.status === 'INACCESSIBLE')
    await moveArea(context, area, resumedStatus(area, await sampleStatusesOf(db, area.id)));
  return { soilArea: await loadArea(db, area.id) };
};
