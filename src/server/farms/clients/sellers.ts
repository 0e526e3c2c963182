import { and, count, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/clients';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { fullName, matches } from '../../../domain/text';
import { recordFarmEvent } from '../../accounts/audit/record';
import { checkBase } from '../../platform/db/revisions';
import { distributorOf } from '../../platform/db/farms';
import { countOf, find, insertAll } from '../../platform/db/rows';
import { assignments, organizations, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { loadClient, type Company } from './queries';

function sellersFor(company: Company | null): SQL | undefined {
  return and(
    inArray(users.role, ['SELLER', 'ADVISOR']),
    company ? eq(users.distributorId, distributorOf(company)) : undefined,
  );
}

/** A distributor has tens of sellers, so they are searched here rather than through an index. */
export const listSellers: Handler<typeof calls.listSellers> = async ({ db, input }) => {
  const { search = '', page = 0, clientId } = input;
  const company = clientId ? await find(db, organizations, clientId) : null;
  const rows = await db
    .select({ user: users, clientCount: count(organizations.id) })
    .from(users)
    .leftJoin(assignments, eq(assignments.userId, users.id))
    .leftJoin(
      organizations,
      and(eq(organizations.id, assignments.organizationId), eq(organizations.kind, 'client')),
    )
    .where(and(sellersFor(company), isNull(users.deactivatedAt)))
    .groupBy(users.id)
    .orderBy(users.name, users.lastName, users.id);
  return {
    sellers: rows
      .map(({ user, clientCount }) => ({
        _id: user.id,
        name: fullName(user),
        email: user.email,
        role: user.role,
        clientCount,
      }))
      .filter(({ name, email }) => matches(`${name} ${email}`, search))
      .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
  };
};

export const assignClient: Handler<typeof calls.assignClient> = async (context) => {
  const { db, input } = context;
  const company = await find(db, organizations, input.clientId, { lock: true });
  checkBase(input.base, await loadClient(context, company.id));
  const sellerIds = [...new Set(input.sellerIds)];
  const known = await countOf(db, users, and(sellersFor(company), inArray(users.id, sellerIds)));
  if (known !== sellerIds.length) throw new Refusal('not_found');

  const organizationId = company.id;
  await db.delete(assignments).where(eq(assignments.organizationId, organizationId));
  await insertAll(
    db,
    assignments,
    sellerIds.map((userId) => ({ userId, organizationId })),
  );
  await recordFarmEvent(context, 'organization', { ...company, organizationId }, 'assigned');
  return { client: await loadClient(context, organizationId) };
};
