import { and, eq, isNull, lt } from 'drizzle-orm';
import type * as upkeep from '../../../contract/accounts/session-upkeep';
import type * as calls from '../../../contract/accounts/sessions';
import { insertRow } from '../../platform/db/rows';
import { sessions, users } from '../../platform/db/schema';
import { embedAccount } from './embed-account';
import type { Handler, PreparedHandler, PublicContext } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { accountQueue } from '../../platform/work/queues';
import { tryPassword } from './password-attempts';
import { accountOf } from './account';
import { callerOfToken } from '../../platform/callers/users';
import { issueToken, retireTokens, SESSION_LIFETIME_MS } from './tokens';

export const signIn: PreparedHandler<typeof calls.signIn, PublicContext> = {
  async prepare(request) {
    const { unscoped, input, requester } = request;
    const [found] = await accountQueue.run(requester, async () =>
      unscoped
        .select()
        .from(users)
        .where(and(eq(users.email, input.email), isNull(users.deactivatedAt))),
    );
    const passwordHash = found?.passwordHash ?? null;
    const genuine = await tryPassword(request, input, passwordHash);
    if (!found || !passwordHash || !genuine) throw new Refusal('wrong_credentials');

    return async ({ unscoped: tx, now, locale }) => {
      // The password may have been changed, or the user deactivated, while it was being checked.
      const unchanged = and(eq(users.passwordHash, passwordHash), isNull(users.deactivatedAt));
      const [user] = await tx
        .update(users)
        .set({ language: locale.language })
        .where(and(eq(users.id, found.id), unchanged))
        .returning({ id: users.id });
      if (!user) throw new Refusal('wrong_credentials');

      await tx
        .delete(sessions)
        .where(and(eq(sessions.userId, user.id), lt(sessions.expiresAt, now)));
      const expiresAt = new Date(now.getTime() + SESSION_LIFETIME_MS);
      const session = await insertRow(tx, sessions, {
        userId: user.id,
        pushToken: input.tokenFirebase,
        createdAt: now,
        expiresAt,
      });
      const token = await issueToken(tx, session.id, now);
      const account = await accountOf(tx, user.id);
      return { ...account, user: { ...account, token }, token };
    };
  },
};

export const signOutWithoutPush: Handler<typeof calls.signOutWithoutPush> = async ({
  db,
  caller,
}) => {
  if (caller.sessionId) await db.delete(sessions).where(eq(sessions.id, caller.sessionId));
  return { success: true };
};

export const signOut: Handler<typeof calls.signOut> = (context) => signOutWithoutPush(context);

export const getAccount: Handler<typeof calls.getAccount> = async ({ unscoped, caller }) => {
  const user = await accountOf(unscoped, caller.userId);
  return { user: caller.embed ? embedAccount(user, caller.embed) : user };
};

export const refreshToken: Handler<typeof upkeep.refreshToken> = async (context) => {
  const { unscoped, caller, input, token, now } = context;
  if (input.user !== caller.userId || !caller.sessionId || !token) throw new Refusal('forbidden');
  await retireTokens(unscoped, caller.sessionId, token, now);
  return { token: await issueToken(unscoped, caller.sessionId, now) };
};

export const checkSession: Handler<typeof upkeep.checkSession, PublicContext> = async ({
  unscoped,
  token,
  now,
}) => {
  const caller = token && (await callerOfToken({ database: unscoped, clock: () => now }, token));
  if (!caller) throw new Refusal('signed_out');
  return { user: await accountOf(unscoped, caller.userId) };
};
