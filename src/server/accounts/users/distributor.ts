import { and, eq, sql, type SQL } from 'drizzle-orm';
import { find } from '../../platform/db/rows';
import { distributors, memberships, users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

/** The distributor that a call names, or else the caller's own. */
export async function distributorFor(
  { db, caller }: Context,
  given: string | undefined,
  field = 'distributorId',
): Promise<string> {
  const id = given ?? caller.distributorId;
  if (!id) throw Refusal.ofField(field, 'required');
  return (await find(db, distributors, id)).id;
}

/** For a query on `users`: a sampler of this distributor, whichever they are working for today. */
export function isMemberOf(distributorId: string): SQL {
  const membership = and(
    eq(memberships.userId, users.id),
    eq(memberships.distributorId, distributorId),
  );
  return sql`exists (select from ${memberships} where ${membership})`;
}
