import { and, count, eq, gt, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/results/planner';
import { daysBetween } from '../../../domain/dates';
import { MAX_DAYS_AHEAD, type KitStock } from '../../../domain/planner';
import { fullName } from '../../../domain/text';
import { findSampler, giveAreas, samplersOf } from '../../farms/areas/assigning';
import type { Queries } from '../../platform/db/database';
import { distributorOf } from '../../platform/db/farms';
import { checkBase } from '../../platform/db/revisions';
import { find, lockAll } from '../../platform/db/rows';
import { areas, distributors, kits, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { todayOf } from '../attention/views';
import { checkNamed } from '../filters';
import { listAreas } from './listing';

const NOTHING: calls.Planner = {
  distributors: [],
  distributorId: null,
  samplers: [],
  clients: [],
  planned: [],
  due: [],
  dueTotal: 0,
  kits: { shared: 0, held: [] },
};

async function kitStock(db: Queries, distributorId: string): Promise<KitStock> {
  const rows = await db
    .select({ clientId: kits.organizationId, count: count() })
    .from(kits)
    .where(and(eq(kits.distributorId, distributorId), eq(kits.status, 'available')))
    .groupBy(kits.organizationId)
    .orderBy(kits.organizationId);
  return {
    shared: rows.find(({ clientId }) => !clientId)?.count ?? 0,
    held: rows.flatMap(({ clientId, ...row }) => (clientId ? { ...row, clientId } : [])),
  };
}

export const getPlanner: Handler<typeof calls.getPlanner> = async (context) => {
  const { db, input, caller } = context;
  await checkNamed(db, input);
  if (input.distributorId) await find(db, distributors, input.distributorId);
  const seen = await db
    .select({ _id: distributors.id, name: distributors.name })
    .from(distributors)
    .orderBy(distributors.name, distributors.id);
  const distributorId = input.distributorId ?? caller.distributorId ?? seen[0]?._id;
  if (!distributorId) return NOTHING;

  const samplers = await samplersOf(context, distributorId);
  return {
    distributors: seen,
    distributorId,
    samplers: samplers.map((user) => ({ _id: user.id, name: fullName(user) })),
    clients: await db
      .select({ _id: organizations.id, name: organizations.name })
      .from(organizations)
      .where(and(eq(organizations.distributorId, distributorId), gt(organizations.areaCount, 0)))
      .orderBy(organizations.name, organizations.id),
    ...(await listAreas(context, distributorId, input)),
    kits: await kitStock(db, distributorId),
  };
};

export const planAreas: Handler<typeof calls.planAreas> = async (context) => {
  const { db, input } = context;
  const { userId, day } = input;
  const daysAhead = day ? daysBetween(todayOf(context), day) : 0;
  if (daysAhead < 0) throw Refusal.ofField('day', 'in_past');
  if (daysAhead > MAX_DAYS_AHEAD) throw Refusal.ofField('day', 'too_far_ahead');

  const rows = await lockAll(db, areas, input.areaIds);
  const served = await db
    .selectDistinctOn([organizations.distributorId], { distributorId: organizations.distributorId })
    .from(organizations)
    .where(inArray(organizations.id, [...new Set(rows.map((area) => area.organizationId))]));
  // An administrator may name the areas of several distributors, and the sampler must be of them all.
  const [sampler] = userId
    ? await Promise.all(served.map((farm) => findSampler(context, distributorOf(farm), userId)))
    : [];
  const bases = new Map(input.base?.map((base) => [base._id, base]));
  for (const area of rows) checkBase(bases.get(area.id), { ...area, _id: area.id });
  await giveAreas(context, rows, sampler, day);
  return { success: true };
};
