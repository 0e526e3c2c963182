import { and, count, eq, gt, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { ManagedUser } from '../../../contract/accounts/users';
import { grantableRoles, type UserStatus } from '../../../domain/user-management';
import { only, type Row } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { paged } from '../../platform/db/paging';
import { folded } from '../../platform/db/search';
import * as t from '../../platform/db/schema';
import { visibleRows } from '../../platform/db/visibility';
import type { Context } from '../../platform/http/handler';
import { newestLink, presentLink } from '../passwords/link-state';
import { isMemberOf } from './distributor';

export type UserRow = Row<typeof t.users>;

export const userStatus = sql<UserStatus>`case
  when ${t.users.deactivatedAt} is not null then 'deactivated'
  when ${t.users.passwordHash} is null then 'invited'
  else 'active' end`;

/** A distributor's people include its samplers who are working for another one at the moment. */
function managedByCaller({ caller }: Context): SQL | undefined {
  const colleagues = visibleRows(t.users, caller);
  if (caller.role !== 'GEN_MANAGER' || !caller.distributorId) return colleagues;
  return or(colleagues, isMemberOf(caller.distributorId));
}

async function countSignIns(
  { unscoped, now }: Context,
  ids: string[],
): Promise<Map<string, number>> {
  const rows = await unscoped
    .select({ userId: t.sessions.userId, total: count() })
    .from(t.sessions)
    .where(and(inArray(t.sessions.userId, ids), gt(t.sessions.expiresAt, now)))
    .groupBy(t.sessions.userId);
  return new Map(rows.map(({ userId, total }) => [userId, total]));
}

export async function loadUsers(
  context: Context,
  where: SQL | undefined,
  page?: number,
): Promise<ManagedUser[]> {
  const { unscoped, caller, settings, now } = context;
  const query = unscoped
    .select({
      user: t.users,
      status: userStatus,
      link: newestLink(now.toISOString()),
      distributor: { _id: t.distributors.id, name: t.distributors.name },
      farm: { _id: t.organizations.id, name: t.organizations.name },
      laboratory: { _id: t.laboratories.id, name: t.laboratories.name },
    })
    .from(t.users)
    .leftJoin(t.distributors, eq(t.distributors.id, t.users.distributorId))
    .leftJoin(t.organizations, eq(t.organizations.id, t.users.organizationId))
    .leftJoin(t.laboratories, eq(t.laboratories.id, t.users.laboratoryId))
    .where(and(managedByCaller(context), where))
    .orderBy(folded(t.users.name), folded(t.users.lastName), t.users.id);
  const rows = await paged(query, page);

  const ids = rows.map(({ user }) => user.id);
  const signIns = await countSignIns(context, ids);
  const joined = await unscoped
    .select({ userId: t.memberships.userId, _id: t.distributors.id, name: t.distributors.name })
    .from(t.memberships)
    .innerJoin(t.distributors, eq(t.distributors.id, t.memberships.distributorId))
    .where(inArray(t.memberships.userId, ids))
    .orderBy(t.distributors.name);
  const joinedBy = groupBy(joined, ({ userId }) => userId);
  const isSeen = ({ _id }: { _id: string }): boolean =>
    caller.role === 'ADMIN' || _id === caller.distributorId;

  return rows.map(({ user, status, link, distributor, farm, laboratory }) => {
    const all = joinedBy.get(user.id) ?? [];
    const memberships = all.filter(isSeen);
    const shared = memberships.length < all.length;
    const isBelow = grantableRoles(caller.role).includes(user.role);
    return {
      ...user,
      _id: user.id,
      status,
      link: presentLink(link, settings),
      company: (shared ? memberships[0] : distributor) ?? farm ?? laboratory,
      memberships,
      signIns: signIns.get(user.id) ?? 0,
      shared,
      manageable: isBelow && !shared && user.id !== caller.userId,
    };
  });
}

export async function loadUser(context: Context, id: string): Promise<ManagedUser> {
  return only(await loadUsers(context, eq(t.users.id, id)));
}
