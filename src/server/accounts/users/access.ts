import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/users';
import { distributorFor } from './distributor';
import { takeTurn } from '../../platform/db/numbering';
import { find, updateRow } from '../../platform/db/rows';
import { memberships, passwordLinks, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { LIMITS, spend } from '../../platform/limits/rate-limits';
import { issueLink, mailPasswordLink } from '../passwords/links';
import { endSessions, revokeAccess } from '../sessions/revocation';
import { lockManagedUser } from './managed-user';
import { recordUser } from './events';
import { loadUser } from './queries';

export const setUserActive: Handler<typeof calls.setUserActive> = async (context) => {
  const { unscoped, input, now } = context;
  const user = await lockManagedUser(context, input.userId);
  if (input.active !== (user.deactivatedAt === null)) {
    const deactivatedAt = input.active ? null : now;
    await updateRow(unscoped, users, user.id, { deactivatedAt });
    await revokeAccess(context, user.id);
    await recordUser(context, user, input.active ? 'reactivated' : 'deactivated');
  }
  return { user: await loadUser(context, user.id) };
};

export const endSignIns: Handler<typeof calls.endSignIns> = async (context) => {
  const user = await lockManagedUser(context, context.input.userId);
  await endSessions(context, user.id);
  await recordUser(context, user, 'logged out');
  return { user: await loadUser(context, user.id) };
};

export const endMembership: Handler<typeof calls.endMembership> = async (context) => {
  const { unscoped, input } = context;
  const distributorId = await distributorFor(context, input.distributorId);
  await takeTurn(unscoped, 'users');
  const { _id } = await loadUser(context, input.userId);
  const user = await find(unscoped, users, _id, { lock: true });
  const joined = await unscoped.select().from(memberships).where(eq(memberships.userId, _id));
  const [other] = joined.filter((row) => row.distributorId !== distributorId);
  if (!other || joined.every((row) => row.distributorId !== distributorId)) {
    throw new Refusal('wrong_status');
  }

  await unscoped
    .delete(memberships)
    .where(and(eq(memberships.userId, _id), eq(memberships.distributorId, distributorId)));
  if (user.distributorId === distributorId) {
    await updateRow(unscoped, users, _id, { distributorId: other.distributorId });
  }
  await recordUser(context, user, 'removed', { distributorId });
  return { success: true };
};

export const createPasswordLink: Handler<typeof calls.createPasswordLink> = async (context) => {
  const { unscoped, caller, input, settings } = context;
  const user = await lockManagedUser(context, input.userId);
  if (user.deactivatedAt) throw new Refusal('wrong_status');
  await spend(context, LIMITS.invitations, caller.userId);
  await unscoped.delete(passwordLinks).where(eq(passwordLinks.userId, user.id));

  const purpose = user.passwordHash ? 'reset' : 'invitation';
  const mailed = settings.smtpUrl !== null;
  const { url, expiresAt } = await (mailed
    ? mailPasswordLink(context, purpose, user)
    : issueLink(context, purpose, user.id));
  await recordUser(context, user, 'password link');
  // Whoever holds the link can take the account, so one in use is shown only when mail cannot carry it.
  const isShown = purpose === 'invitation' || !mailed;
  return { url: isShown ? url : null, mailed, expiresAt: expiresAt.toISOString() };
};
