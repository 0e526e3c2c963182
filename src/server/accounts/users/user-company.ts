import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import type { inviteUser } from '../../../contract/accounts/users';
import { SAMPLER, seesAssignedOnly, sideOf } from '../../../domain/roles';
import { grantableRoles } from '../../../domain/user-management';
import { countOf, find, insertAll } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { UserRow } from './queries';

export type UserInput = InputOf<typeof inviteUser>;
type CompanyColumns = Pick<UserRow, 'distributorId' | 'organizationId' | 'laboratoryId'>;

const NO_COMPANY: CompanyColumns = {
  distributorId: null,
  organizationId: null,
  laboratoryId: null,
};
const COMPANIES = {
  distributor: t.distributors,
  organization: t.organizations,
  laboratory: t.laboratories,
};

/** The company that a role is given in, once it is known that the caller may give it there. */
export async function companyFor(
  { db, caller }: Context,
  { role, companyId }: UserInput,
  current?: UserRow,
): Promise<CompanyColumns> {
  if (!grantableRoles(caller.role).includes(role)) throw new Refusal('forbidden');
  const side = sideOf(role);
  if (side === 'installation') return NO_COMPANY;
  const column = `${side}Id` as const;
  const id = companyId ?? current?.[column] ?? caller[column];
  if (!id) throw Refusal.ofField('companyId', 'required');
  const company = await find(db, COMPANIES[side], id);
  if ('kind' in company && company.kind !== 'client') throw new Refusal('wrong_status');
  return { ...NO_COMPANY, [column]: company.id };
}

/** A sampler is always a member of their current distributor. Nobody else is a member of any. */
export async function saveMemberships(
  { db, unscoped, caller }: Context,
  { id: userId, role, distributorId }: UserRow,
  wanted: readonly string[] | undefined,
): Promise<void> {
  const own = eq(t.memberships.userId, userId);
  const ids = [...new Set(wanted)];
  const known = await countOf(db, t.distributors, inArray(t.distributors.id, ids));
  if (known < ids.length) throw new Refusal('not_found');

  const before = await unscoped.delete(t.memberships).where(own).returning();
  if (role !== SAMPLER || !distributorId) return;
  const kept = caller.role === 'ADMIN' && !wanted ? before.map((row) => row.distributorId) : ids;
  const rows = [...new Set([distributorId, ...kept])].map((id) => ({ userId, distributorId: id }));
  await insertAll(unscoped, t.memberships, rows);
}

/** Removes the assignments, favourites, notifications and keys of a company that a user has left. */
export async function detachFromOldCompany(
  { unscoped, now }: Context,
  before: UserRow,
  after: UserRow,
): Promise<void> {
  const hasMoved = (Object.keys(NO_COMPANY) as (keyof CompanyColumns)[]).some(
    (column) => before[column] !== after[column],
  );
  if (hasMoved || !seesAssignedOnly(after.role)) {
    await unscoped.delete(t.assignments).where(eq(t.assignments.userId, after.id));
  }
  if (!hasMoved) return;
  for (const table of [t.favourites, t.notifications]) {
    await unscoped.delete(table).where(eq(table.userId, after.id));
  }
  // A key sees what its owner sees, and the old company's partner still has it.
  await unscoped
    .update(t.embedKeys)
    .set({ revokedAt: now })
    .where(and(eq(t.embedKeys.ownerId, after.id), isNull(t.embedKeys.revokedAt)));
}
