import { and, eq, gt, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/passwords';
import { defaultPermissions } from '../../../domain/default-permissions';
import { takeTurn } from '../../platform/db/numbering';
import { changeRow, countOf, find, insertRow, type Row } from '../../platform/db/rows';
import { passwordLinks, users } from '../../platform/db/schema';
import type { Handler, PreparedHandler, PublicContext } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { forgive, LIMITS, spend } from '../../platform/limits/rate-limits';
import { hashPassword } from '../sessions/passwords';
import { revokeAccess } from '../sessions/revocation';
import { recordOwnChange } from '../users/events';
import { hasAdministrator, liveLink, mailPasswordLink } from './links';

type Link = Row<typeof passwordLinks>;

/** So that a stranger cannot fill somebody's inbox. */
const MAX_LIVE_LINKS = 5;

const mailResetLink: Handler<typeof calls.requestPasswordLink, PublicContext> = async (context) => {
  const { unscoped, input, now, locale } = context;
  const [user] = await unscoped
    .select()
    .from(users)
    .where(and(eq(users.email, input.email), isNull(users.deactivatedAt)))
    .for('no key update');
  if (user) {
    const live = and(eq(passwordLinks.userId, user.id), gt(passwordLinks.expiresAt, now));
    if ((await countOf(unscoped, passwordLinks, live)) < MAX_LIVE_LINKS) {
      await mailPasswordLink(context, 'reset', { ...user, language: locale.language });
    }
  }
  return { success: true };
};

export const requestPasswordLink: PreparedHandler<typeof calls.requestPasswordLink, PublicContext> =
  {
    // Counted before the transaction, whose rollback would forget the count.
    async prepare(request) {
      await spend(request, LIMITS.resetsByAddress, request.address);
      await spend(request, LIMITS.resetsOfAccount, request.input.email);
      return mailResetLink;
    },
  };

async function findLink(context: PublicContext): Promise<Link | undefined> {
  const [link] = await context.unscoped.select().from(passwordLinks).where(liveLink(context));
  return link;
}

export const checkPasswordLink: Handler<typeof calls.checkPasswordLink, PublicContext> = async (
  context,
) => {
  const link = await findLink(context);
  const user = link?.userId ? await find(context.unscoped, users, link.userId) : null;
  return {
    success: link !== undefined,
    purpose: link?.purpose ?? null,
    email: user?.email ?? null,
  };
};

/** The link is looked at first, so that only its holder can make the server do the slow work. */
async function hashForLink(context: PublicContext, password: string): Promise<string> {
  if (!(await findLink(context))) throw new Refusal('link_expired');
  return hashPassword(context.requester, password);
}

/** Of two requests with one link, only one deletes it. */
async function useUpLink(context: PublicContext): Promise<Link | undefined> {
  const [link] = await context.unscoped.delete(passwordLinks).where(liveLink(context)).returning();
  return link;
}

export const setPassword: PreparedHandler<typeof calls.setPassword, PublicContext> = {
  async prepare(request) {
    const passwordHash = await hashForLink(request, request.input.password);
    return async (context) => {
      const userId = (await useUpLink(context))?.userId;
      if (!userId) throw new Refusal('link_expired');
      const user = await changeRow(context.unscoped, users, userId, { passwordHash });
      await revokeAccess(context, userId);
      await forgive(context, LIMITS.guessesAtAccount, user.email);
      await recordOwnChange(context, user, 'credentials');
      return { success: true };
    };
  },
};

export const createFirstAdministrator: PreparedHandler<
  typeof calls.createFirstAdministrator,
  PublicContext
> = {
  async prepare(request) {
    const { password, ...person } = request.input;
    const passwordHash = await hashForLink(request, password);
    return async (context) => {
      const { unscoped, locale, now } = context;
      await takeTurn(unscoped, 'first administrator');
      const purpose = (await useUpLink(context))?.purpose;
      if (purpose !== 'first-administrator' || (await hasAdministrator(unscoped)))
        throw new Refusal('link_expired');
      await unscoped.delete(passwordLinks).where(eq(passwordLinks.purpose, purpose));
      const user = await insertRow(unscoped, users, {
        ...person,
        passwordHash,
        role: 'ADMIN',
        permissions: defaultPermissions('ADMIN'),
        language: locale.language,
        createdAt: now,
      });
      await recordOwnChange(context, user, 'created');
      return { success: true };
    };
  },
};
