import { and, eq, inArray, isNull } from 'drizzle-orm';
import { PACKAGE_FIELD } from '../../../contract/sampling/sampling';
import { DIVIDED_PAGE_SIZE } from '../../../contract/sampling/visits';
import type * as calls from '../../../contract/sampling/visits';
import { resumedStatus } from '../../../domain/area-status';
import { newId } from '../../../domain/ids';
import { distinctDepths, fillsSlot, hasLapsed, joins, withSkip } from '../../../domain/visits';
import { recordFarmEvent } from '../../accounts/audit/record';
import { loadDivided } from '../../farms/areas/divisions';
import { moveArea, sampleStatusesOf } from '../../farms/areas/status';
import { paged } from '../../platform/db/paging';
import { find, hasRow, updateRow } from '../../platform/db/rows';
import { areas, divisions, organizations, visits } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { findPackage } from '../kits/queries';
import { believable } from '../taking/clock';
import {
  bagsOf,
  findPart,
  findVisit,
  isKnownAs,
  loadVisited,
  occasionOf,
  visitsTo,
} from './queries';

export const getVisit: Handler<typeof calls.getVisit> = async ({ db, input }) => ({
  visited: await loadVisited(db, await find(db, areas, input.id)),
});

export const listDividedAreas: Handler<typeof calls.listDividedAreas> = async ({ db, input }) => {
  const { id } = await find(db, organizations, input.client);
  const dividedIds = db
    .select({ id: divisions.areaId })
    .from(divisions)
    .where(eq(divisions.organizationId, id));
  const query = db
    .select()
    .from(areas)
    .where(and(inArray(areas.id, dividedIds), isNull(areas.archivedAt)))
    .orderBy(areas.id);
  const rows = await paged(query, input.page, DIVIDED_PAGE_SIZE);
  return {
    divided: await Promise.all(rows.map((area) => loadDivided(db, area))),
    visited: await Promise.all(rows.map((area) => loadVisited(db, area))),
  };
};

/** Parts that have been replaced, or an archived area, are no reason to refuse: the bags may be filled. */
export const startVisit: Handler<typeof calls.startVisit> = async (context) => {
  const { db, input, caller, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const { id: divisionId, areaId, organizationId } = await find(db, divisions, input.divisionId);
  if (areaId !== area.id) throw new Refusal('not_found');
  const packageId = input.order[PACKAGE_FIELD];
  if (packageId) await findPackage(db, packageId, await find(db, organizations, organizationId));
  const earlier = await visitsTo(db, areaId);
  const { _id: id = newId() } = input;
  const isTaken = await hasRow(context.unscoped, visits, eq(visits.id, id));
  if (isTaken || earlier.some((visit) => isKnownAs(visit, id))) throw new Refusal('already_exists');

  const startedAt = believable(now, input.startDate);
  const start = { divisionId, startDate: startedAt.toISOString() };
  const shared = earlier.findLast((visit) => joins(start, occasionOf(visit)));
  if (shared) {
    await updateRow(db, visits, shared.id, {
      joinedIds: [...shared.joinedIds, id],
      depths: distinctDepths([...shared.depths, ...input.depths]),
    });
    return { visited: await loadVisited(db, area) };
  }

  for (const visit of earlier) {
    const isForgotten = !visit.endedAt && hasLapsed(occasionOf(visit), start.startDate);
    if (isForgotten) await updateRow(db, visits, visit.id, { endedAt: visit.startedAt });
  }
  await db.insert(visits).values({
    ...{ id, organizationId, areaId, divisionId, startedAt },
    order: input.order,
    depths: distinctDepths(input.depths),
    startedBy: caller.userId,
  });
  await recordFarmEvent(context, 'area', area, 'visit_started');
  await moveArea(context, area, 'IN_PROGRESS');
  return { visited: await loadVisited(db, area) };
};

export const skipPart: Handler<typeof calls.skipPart> = async (context) => {
  const { db, input } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const visit = await findVisit(db, input);
  const { number } = await findPart(db, visit, input.part);
  await updateRow(db, visits, visit.id, { skips: withSkip(visit.skips, number, input.reason) });
  const reason = `#${number}: ${input.reason}`;
  if (input.reason) await recordFarmEvent(context, 'area', area, 'part_skipped', { reason });
  return { visited: await loadVisited(db, area) };
};

export const endVisit: Handler<typeof calls.endVisit> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const visit = await findVisit(db, input);
  // A colleague may have done the same already.
  if (input.isOver === (visit.endedAt !== null)) return { visited: await loadVisited(db, area) };

  const endedAt = input.isOver ? believable(now, input.endDate) : null;
  await updateRow(db, visits, visit.id, { endedAt });
  await recordFarmEvent(context, 'area', area, input.isOver ? 'visit_ended' : 'visit_reopened');
  const resumed = resumedStatus(area, await sampleStatusesOf(db, area.id));
  const isSampled = resumed !== 'IN_PROGRESS' && (await bagsOf(db, visit.id)).some(fillsSlot);
  await moveArea(context, area, isSampled ? 'COMPLETED' : resumed);
  return { visited: await loadVisited(db, area) };
};
