import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/users';
import { permissionsGiven } from '../../../domain/user-management';
import { checkBase } from '../../platform/db/revisions';
import { changeRow, insertRow } from '../../platform/db/rows';
import { folded, foldedContaining } from '../../platform/db/search';
import { memberships, passwordLinks, users } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { LIMITS, spend } from '../../platform/limits/rate-limits';
import { mailPasswordLink } from '../passwords/links';
import { revokeAccess } from '../sessions/revocation';
import { lockManagedUser } from './managed-user';
import { recordUser } from './events';
import { companyFor, detachFromOldCompany, saveMemberships, type UserInput } from './user-company';
import { loadUser, loadUsers, userStatus, type UserRow } from './queries';

export const listUsers: Handler<typeof calls.listUsers> = async (context) => {
  const { search, role, status, page } = context.input;
  const wanted = and(
    foldedContaining(folded(users.name, users.lastName, users.email), search),
    role && eq(users.role, role),
    status && eq(userStatus, status),
  );
  return { users: await loadUsers(context, wanted, page) };
};

export const getUser: Handler<typeof calls.getUser> = async (context) => ({
  user: await loadUser(context, context.input.userId),
});

async function userColumns(
  context: Context,
  input: UserInput,
  current?: UserRow,
): Promise<typeof users.$inferInsert> {
  const { name, lastName = '', email, phone = '', role } = input;
  return {
    ...(await companyFor(context, input, current)),
    name,
    lastName,
    email,
    phone,
    role,
    language: input.language ?? current?.language ?? context.locale.language,
    permissions: permissionsGiven(context.caller, input, current),
  };
}

export const inviteUser: Handler<typeof calls.inviteUser> = async (context) => {
  const { db, input, caller, settings, now } = context;
  const values = { ...(await userColumns(context, input)), id: input._id, createdAt: now };
  await spend(context, LIMITS.invitations, caller.userId);
  const user = await insertRow(db, users, values);
  await saveMemberships(context, user, input.memberships);
  await recordUser(context, user, 'invited', { toStatus: user.role });
  const mailed = settings.smtpUrl !== null;
  if (mailed) await mailPasswordLink(context, 'invitation', user);
  return { user: await loadUser(context, user.id), mailed };
};

async function changeEmail(context: Context, before: UserRow, after: UserRow): Promise<void> {
  // With the address comes the account, through a password link.
  if (before.passwordHash && context.caller.role !== 'ADMIN') {
    throw Refusal.ofField('email', 'not_allowed');
  }
  await revokeAccess(context, after.id);
  await recordUser(context, after, 'credentials');
  await renewLinks(context, after);
}

/** Whoever made a link may have kept it, and must not get with it what the account has since gained. */
async function renewLinks(context: Context, user: UserRow): Promise<void> {
  await context.unscoped.delete(passwordLinks).where(eq(passwordLinks.userId, user.id));
  if (user.passwordHash || user.deactivatedAt || !context.settings.smtpUrl) return;
  await spend(context, LIMITS.invitations, context.caller.userId);
  await mailPasswordLink(context, 'invitation', user);
}

/** Text that changes whenever the user's role or companies do. */
async function accessSummary({ unscoped }: Context, user: UserRow): Promise<string> {
  const joined = await unscoped.select().from(memberships).where(eq(memberships.userId, user.id));
  const companies = [
    user.distributorId,
    user.organizationId,
    user.laboratoryId,
    ...joined.map(({ distributorId }) => distributorId),
  ];
  return [user.role, ...new Set(companies.toSorted())].join();
}

export const updateUser: Handler<typeof calls.updateUser> = async (context) => {
  const { unscoped, input } = context;
  const before = await lockManagedUser(context, input._id);
  checkBase(input.base, await loadUser(context, before.id));
  const columns = await userColumns(context, input, before);
  const after = await changeRow(unscoped, users, before.id, columns);
  const accessBefore = await accessSummary(context, before);
  await saveMemberships(context, after, input.memberships);
  await detachFromOldCompany(context, before, after);
  if (after.email !== before.email) await changeEmail(context, before, after);
  else if (accessBefore !== (await accessSummary(context, after))) await renewLinks(context, after);

  if (after.role !== before.role) {
    await recordUser(context, after, 'role', { fromStatus: before.role, toStatus: after.role });
  } else if (after.permissions.toSorted().join() !== before.permissions.toSorted().join()) {
    await recordUser(context, after, 'permissions', { reason: after.permissions.join(', ') });
  } else await recordUser(context, after, 'edited');
  return { user: await loadUser(context, after.id) };
};
