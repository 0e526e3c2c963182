import {
  and,
  between,
  eq,
  isNotNull,
  isNull,
  not,
  notInArray,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { MAX_ASSIGNED_AT_ONCE } from '../../../contract/farms/assignments';
import type { getPlanner, Planner, PlannerArea } from '../../../contract/results/planner';
import type { InputOf } from '../../../contract/toolkit';
import { addDays, mondayOf } from '../../../domain/dates';
import { DUE_REASONS, SAMPLED } from '../../../domain/planner';
import { recordOf } from '../../../domain/records';
import { bagsFor } from '../../farms/areas/bags';
import { countOf } from '../../platform/db/rows';
import { areas, organizations } from '../../platform/db/schema';
import { dueSamples } from '../attention/needs';
import { dueBy, todayOf, type Onlooker } from '../attention/views';
import { dueConditions } from './reasons';

/** The opposite of `isDone`. */
const IS_OPEN = or(
  eq(areas.status, 'IN_PROGRESS'),
  notInArray(sql`coalesce(${areas.previousStatus}, ${areas.status})`, [...SAMPLED]),
);

export async function listAreas(
  onlooker: Onlooker,
  distributorId: string,
  { week, client, reason, areaIds }: InputOf<typeof getPlanner>,
): Promise<Pick<Planner, 'planned' | 'due' | 'dueTotal'>> {
  const { db } = onlooker;
  const monday = mondayOf(week ?? todayOf(onlooker));
  const sunday = addDays(monday, 6);
  const by = sunday > dueBy(onlooker) ? sunday : dueBy(onlooker);
  const conditions = await dueConditions(onlooker, by);
  const dueDate = sql<string | null>`(
    select min(due_date)::text from ${dueSamples(by)} and area_id = ${areas.id})`;

  async function load(where: SQL | undefined, limit?: number): Promise<PlannerArea[]> {
    const { id, name, status, previousStatus, statusReason, location, hectares } = areas;
    const query = db
      .select({
        ...{ _id: id, name, status, previousStatus, statusReason, location, hectares, dueDate },
        assignedTo: areas.assignedTo,
        plannedFor: areas.plannedFor,
        clientId: organizations.id,
        client: organizations.name,
        has: recordOf(DUE_REASONS, (one) => sql<boolean | null>`${conditions[one]}`),
      })
      .from(areas)
      .innerJoin(organizations, eq(organizations.id, areas.organizationId))
      .where(where)
      .orderBy(dueDate, organizations.name, areas.sortKey, id);
    const rows = await (limit ? query.limit(limit) : query);
    const bagsOf = await bagsFor(
      db,
      rows.map(({ _id }) => _id),
      onlooker.now,
    );
    return rows.map(({ has, ...row }) => ({
      ...row,
      ...bagsOf(row._id),
      reasons: DUE_REASONS.filter((one) => has[one]),
    }));
  }

  const own = and(
    isNull(areas.archivedAt),
    sql`${areas.organizationId} in (select id from organizations where distributor_id = ${distributorId})`,
    areaIds && sql`${areas.id} = any(${sql.param(areaIds)})`,
  );
  const isPlanned = sql`${and(
    isNotNull(areas.assignedTo),
    isNotNull(areas.plannedFor),
    or(IS_OPEN, between(areas.plannedFor, monday, sunday)),
  )}`;
  // An area that has a sampler and no day is waiting for one, whatever its reason was.
  const isWaiting = or(...Object.values(conditions), and(isNotNull(areas.assignedTo), IS_OPEN));
  const isWanted =
    reason === 'any' || areaIds ? undefined : reason ? conditions[reason] : isWaiting;
  const isDue = and(
    own,
    not(isPlanned),
    client ? eq(areas.organizationId, client) : undefined,
    isWanted,
  );
  const due = await load(isDue, MAX_ASSIGNED_AT_ONCE);
  return {
    planned: await load(and(own, isPlanned)),
    due,
    dueTotal: due.length < MAX_ASSIGNED_AT_ONCE ? due.length : await countOf(db, areas, isDue),
  };
}
