import { desc, inArray, isNull, sql } from 'drizzle-orm';
import { hasLapsed, slotsLeft } from '../../../domain/visits';
import type { Queries } from '../../platform/db/database';
import { divisions, samples, visits } from '../../platform/db/schema';
import { groupBy } from '../../../domain/group';

export interface Bags {
  isDivided: boolean;
  bags: number;
  /** Those of the bags that are still to be filled. */
  kits: number;
}

const ONE_BAG: Bags = { isDivided: false, bags: 1, kits: 1 };

/** The bags that sampling each area takes: one, or its parts at the depths of its last visit. */
export async function bagsFor(
  db: Queries,
  areaIds: string[],
  now: Date,
): Promise<(areaId: string) => Bags> {
  const ids = sql.param(areaIds);
  const lastVisits = await db
    .selectDistinctOn([visits.areaId])
    .from(visits)
    .where(sql`${visits.areaId} = any(${ids})`)
    .orderBy(visits.areaId, desc(isNull(visits.endedAt)), desc(visits.startedAt), visits.id);
  const divided = await db
    .select({
      id: divisions.id,
      areaId: divisions.areaId,
      replacedAt: divisions.replacedAt,
      parts: sql<number>`jsonb_array_length(${divisions.parts})`,
    })
    .from(divisions)
    .where(sql`${divisions.areaId} = any(${ids})`);
  // One that was left open too long is followed by a whole new one.
  const openIds = lastVisits
    .filter(({ endedAt }) => !endedAt)
    .filter(
      ({ startedAt }) => !hasLapsed({ startDate: startedAt.toISOString() }, now.toISOString()),
    )
    .map(({ id }) => id);
  const { visitId, part, depthTopCm, depthCm, status } = samples;
  const taken = await db
    .select({ visitId, part, depthTopCm, depthCm, status })
    .from(samples)
    .where(inArray(visitId, openIds));

  const visitOf = new Map(lastVisits.map((visit) => [visit.areaId, visit]));
  const divisionsOf = groupBy(divided, ({ areaId }) => areaId);
  const takenIn = groupBy(taken, (bag) => bag.visitId);
  return (areaId) => {
    const visit = visitOf.get(areaId);
    const open = visit && openIds.includes(visit.id) ? visit : undefined;
    const division = divisionsOf
      .get(areaId)
      ?.find(({ id, replacedAt }) => (open ? id === open.divisionId : !replacedAt));
    if (!division) return ONE_BAG;
    const bags = division.parts * (visit?.depths.length ?? 1);
    if (!open) return { isDivided: true, bags, kits: bags };
    const filled = (takenIn.get(open.id) ?? []).map((bag) => ({
      status: bag.status,
      part: bag.part ?? 0,
      depth: { top: bag.depthTopCm ?? 0, bottom: bag.depthCm ?? 0 },
    }));
    const kits = slotsLeft(division.parts, { ...open, bags: filled }).length;
    return { isDivided: true, bags, kits };
  };
}
