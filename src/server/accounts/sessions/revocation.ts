import { and, eq, inArray, ne } from 'drizzle-orm';
import { notificationWords } from '../../../i18n/notifications';
import { passwordLinks, pushSubscriptions, sessions } from '../../platform/db/schema';
import type { PublicContext } from '../../platform/http/handler';
import { queuePush } from '../../platform/push/queue';

/** Ends a user's sign-ins, but for the one named, and tells the devices that can be told. */
export async function endSessions(
  context: PublicContext,
  userId: string,
  keptSessionId?: string | null,
): Promise<void> {
  const { unscoped } = context;
  const others = keptSessionId ? ne(sessions.id, keptSessionId) : undefined;
  const ending = and(eq(sessions.userId, userId), others);
  const ids = unscoped.select({ id: sessions.id }).from(sessions).where(ending);
  await queuePush(context, inArray(pushSubscriptions.sessionId, ids), async (language) => {
    const t = await notificationWords.load(language);
    return { closeSession: true, title: t('closed.title'), body: t('closed.body'), path: '/' };
  });
  await unscoped.delete(sessions).where(ending);
}

/** The same, and voids the user's password links. */
export async function revokeAccess(
  context: PublicContext,
  userId: string,
  keptSessionId?: string | null,
): Promise<void> {
  await endSessions(context, userId, keptSessionId);
  await context.unscoped.delete(passwordLinks).where(eq(passwordLinks.userId, userId));
}
