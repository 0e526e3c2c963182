import { and, eq, inArray, or } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/profile';
import { completeAddress } from '../../../domain/people';
import { checkBase } from '../../platform/db/revisions';
import { find, only, updateRow } from '../../platform/db/rows';
import { distributors, memberships, users } from '../../platform/db/schema';
import type { Context, Handler, PreparedHandler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { tryPassword } from '../sessions/password-attempts';
import { accountOf } from '../sessions/account';
import { hashPassword } from '../sessions/passwords';
import { revokeAccess } from '../sessions/revocation';
import { recordUser } from '../users/events';

export const updateProfile: PreparedHandler<typeof calls.updateProfile> = {
  async prepare(request) {
    const { unscoped, caller, input } = request;
    const { password, currentPassword, address, base, ...details } = input;
    const user = await find(unscoped, users, caller.userId);
    const changesAccess = password !== undefined || details.email !== user.email;
    if (changesAccess) {
      if (!currentPassword) throw Refusal.ofField('currentPassword', 'required');
      const guess = { email: user.email, password: currentPassword };
      if (!(await tryPassword(request, guess, user.passwordHash)))
        throw new Refusal('wrong_password');
    }
    const passwordHash =
      password === undefined ? undefined : await hashPassword(request.requester, password);

    return async (context) => {
      const { unscoped: tx } = context;
      const current = await find(tx, users, user.id, { lock: true });
      if (current.passwordHash !== user.passwordHash || current.email !== user.email)
        throw new Refusal('edit_conflict');
      checkBase(base, await accountOf(tx, user.id));
      await updateRow(tx, users, user.id, {
        ...details,
        passwordHash,
        address: address && completeAddress(address),
      });
      if (changesAccess) {
        await revokeAccess(context, user.id, caller.sessionId);
        await recordUser(context, user, 'credentials');
      }
      return { success: true, user: await accountOf(tx, user.id) };
    };
  },
};

export const setLanguage: Handler<typeof calls.setLanguage> = async ({
  unscoped,
  caller,
  input,
}) => {
  await updateRow(unscoped, users, caller.userId, input);
  return {};
};

/** Unscoped, because a sampler's scope is only the distributor that they work for now. */
function distributorsOf(
  { unscoped, db, caller }: Context,
  id?: string,
): Promise<{ _id: string; companyName: string }[]> {
  const joined = db.select({ id: memberships.distributorId }).from(memberships);
  const own = or(
    inArray(distributors.id, joined),
    caller.distributorId ? eq(distributors.id, caller.distributorId) : undefined,
  );
  return unscoped
    .select({ _id: distributors.id, companyName: distributors.name })
    .from(distributors)
    .where(and(caller.role === 'ADMIN' ? undefined : own, id ? eq(distributors.id, id) : undefined))
    .orderBy(distributors.name);
}

export const listDistributors: Handler<typeof calls.listDistributors> = async (context) => ({
  distributors: await distributorsOf(context),
});

export const changeDistributor: Handler<typeof calls.changeDistributor> = async (context) => {
  const { unscoped, caller, input } = context;
  const { _id: distributorId, companyName } = only(
    await distributorsOf(context, input.distributorId),
  );
  await updateRow(unscoped, users, caller.userId, { distributorId });
  return { success: true, companyName, user: await accountOf(unscoped, caller.userId) };
};
