import { eq } from 'drizzle-orm';
import { can } from '../../../domain/abilities';
import { defaultPermissions } from '../../../domain/roles';
import { mailPasswordLink } from '../../accounts/passwords/links';
import { recordUser } from '../../accounts/users/events';
import type { UserRow } from '../../accounts/users/queries';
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
 * Withdraws the contact's invitation if it was not accepted, and returns whether it did. The account
 * goes too: with only the link void, its address could still ask for a new password.
 */
export async function withdrawInvitation(context: Context, company: Company): Promise<boolean> {
  const { unscoped } = context;
  const user = await pendingContact(context, company);
  if (user?.role !== 'ORG_USER_ADMIN') return false;
  for (const table of [t.passwordLinks, t.notifications]) {
    await unscoped.delete(table).where(eq(table.userId, user.id));
  }
  await unscoped.delete(t.users).where(eq(t.users.id, user.id));
  await recordUser(context, user, 'invitation withdrawn', { reason: user.email });
  return true;
}
