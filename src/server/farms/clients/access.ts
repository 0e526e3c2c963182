import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/client-access';
import { SAMPLER } from '../../../domain/roles';
import { idsOf } from '../../platform/db/rows';
import { memberships, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';

export const checkClients: Handler<typeof calls.checkClients> = async (context) => {
  const { db, unscoped, input, caller } = context;
  const asked = inArray(organizations.id, input.ids);
  const rows = await db.select({ id: organizations.id }).from(organizations).where(asked);
  if (caller.role !== SAMPLER) return { ids: idsOf(rows) };

  // A sampler who works for another distributor today has not lost this one's clients.
  const elsewhere = await unscoped
    .select({ id: organizations.id })
    .from(organizations)
    .innerJoin(memberships, eq(memberships.distributorId, organizations.distributorId))
    .where(and(asked, eq(memberships.userId, caller.userId)));
  return { ids: [...new Set([...rows, ...elsewhere].map(({ id }) => id))] };
};
