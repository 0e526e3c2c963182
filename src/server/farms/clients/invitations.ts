import { and, eq, isNull, ne, or } from 'drizzle-orm';
import { can } from '../../../domain/abilities';
import { defaultPermissions } from '../../../domain/default-permissions';
import { mailPasswordLink } from '../../accounts/passwords/links';
import { revokeAccess } from '../../accounts/sessions/revocation';
import { recordUser } from '../../accounts/users/events';
import type { UserRow } from '../../accounts/users/queries';
import { updateRow } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { LIMITS, spend } from '../../platform/limits/rate-limits';
import type { Company } from './queries';

/** The farm's user who has the contact's email and has not accepted their invitation, locked. */
async function pendingContact({ unscoped }: Context, company: Company): Promise<UserRow | null> {
  // Unscoped, because an embed that manages clients sees no users.
  const [user] = await unscoped
    .select()
    .from(t.users)
    .where(eq(t.users.email, company.email))
    .for('update');
  const isPending =
    user?.organizationId === company.id && !user.passwordHash && !user.deactivatedAt;
  return isPending ? user : null;
}

/** Null when the email already has an account. */
async function addContact(context: Context, company: Company): Promise<UserRow | null> {
  const [user] = await context.db
    .insert(t.users)
    .values({
      email: company.email,
      name: company.contactName || company.name,
      lastName: company.contactLastName,
      phone: company.phone,
      language: context.locale.language,
      role: 'ORG_USER_ADMIN',
      permissions: defaultPermissions('ORG_USER_ADMIN'),
      organizationId: company.id,
      contactOf: company.id,
      createdAt: context.now,
    })
    .onConflictDoNothing()
    .returning();
  return user ?? null;
}

/** Mails a client's contact an invitation, in place of any earlier one. Returns whether it did. */
export async function inviteOwner(context: Context, company: Company): Promise<boolean> {
  // An imported company may have none.
  if (!company.email) return false;
  // Whoever accepts administers the farm, and so sees far more than a token that edits clients.
  if (!can(context.caller, 'inviteContacts')) return false;
  await spend(context, LIMITS.clientInvitations, context.caller.userId);
  const user = (await pendingContact(context, company)) ?? (await addContact(context, company));
  if (!user) return false;
  await context.unscoped.delete(t.passwordLinks).where(eq(t.passwordLinks.userId, user.id));
  await mailPasswordLink(context, 'invitation', user);
  await recordUser(context, user, 'invited', { toStatus: user.role, reason: user.email });
  return true;
}

/**
 * The pending accounts that a change of a client's email leaves in the wrong hands, locked. One that
 * was made for the contact counts while it keeps the old address or its place in the farm.
 */
function formerContacts(
  { unscoped }: Context,
  before: Company,
  after: Company,
): Promise<UserRow[]> {
  const { email, organizationId, role, contactOf, passwordHash, deactivatedAt } = t.users;
  const [hasOldEmail, isInFarm] = [eq(email, before.email), eq(organizationId, before.id)];
  const isContact = or(
    and(eq(contactOf, before.id), or(hasOldEmail, isInFarm)),
    and(hasOldEmail, isInFarm, eq(role, 'ORG_USER_ADMIN')),
  );
  return unscoped
    .select()
    .from(t.users)
    .where(and(isContact, ne(email, after.email), isNull(passwordHash), isNull(deactivatedAt)))
    .orderBy(t.users.id)
    .for('update');
}

/** The account is closed too: with only the link void, its address could still ask for a new password. */
async function withdraw(context: Context, user: UserRow, company: Company): Promise<void> {
  const { unscoped, now } = context;
  for (const table of [t.passwordLinks, t.notifications]) {
    await unscoped.delete(table).where(eq(table.userId, user.id));
  }
  if (user.organizationId === company.id) {
    await unscoped.delete(t.users).where(eq(t.users.id, user.id));
  } else {
    // A manager has given it other work, and can reactivate it if that was meant.
    await updateRow(unscoped, t.users, user.id, { deactivatedAt: now });
    await revokeAccess(context, user.id);
  }
  await recordUser(context, user, 'invitation withdrawn', { reason: user.email });
}

/** Withdraws the former contact's invitation if it was not accepted, and returns whether it did. */
export async function withdrawInvitation(
  context: Context,
  before: Company,
  after: Company,
): Promise<boolean> {
  const users = await formerContacts(context, before, after);
  for (const user of users) await withdraw(context, user, before);
  return users.length > 0;
}
