import { and, desc, eq, isNull, or, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/notifications';
import { can } from '../../../domain/abilities';
import { takeTurn } from '../../platform/db/numbering';
import { countOf, find, hasRow, updateRow } from '../../platform/db/rows';
import { paged } from '../../platform/db/paging';
import { notifications, pushSubscriptions, users } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { areBrowserKeys, vapidKeys } from '../../platform/push/keys';
import { isPushEndpoint } from '../../platform/push/services';

/** Said outright, because an administrator's scope holds everybody's. */
const own = ({ caller }: Context): SQL => eq(notifications.userId, caller.userId);

const unread = (context: Context): SQL | undefined =>
  and(own(context), isNull(notifications.readAt));

export const listNotifications: Handler<typeof calls.listNotifications> = async (context) => {
  const query = context.db
    .select()
    .from(notifications)
    .where(own(context))
    .orderBy(desc(notifications.createdAt), notifications.id);
  const rows = await paged(query, context.input.page);
  return {
    notifications: rows.map(({ id, kind, detail, createdAt, readAt }) => ({
      ...detail,
      _id: id,
      kind,
      at: createdAt.toISOString(),
      read: readAt !== null,
    })),
  };
};

export const getNotificationState: Handler<typeof calls.getNotificationState> = async (context) => {
  const { db, unscoped, caller, settings } = context;
  const reader = settings.smtpUrl ? await find(unscoped, users, caller.userId) : null;
  return {
    unread: await countOf(db, notifications, unread(context)),
    pushKey: settings.pushServices.length > 0 ? (await vapidKeys(unscoped)).publicKey : null,
    byMail: reader?.resultsByMail ?? null,
    digest: reader && can(caller, 'getDigest') ? reader.digestByMail : null,
  };
};

export const markNotificationsRead: Handler<typeof calls.markNotificationsRead> = async (
  context,
) => {
  const { db, input, now } = context;
  const chosen = input.notificationId ? eq(notifications.id, input.notificationId) : undefined;
  if (chosen && !(await hasRow(db, notifications, and(own(context), chosen))))
    throw new Refusal('not_found');
  await db
    .update(notifications)
    .set({ readAt: now })
    .where(and(unread(context), chosen));
  return { success: true };
};

export const setResultMail: Handler<typeof calls.setResultMail> = async (context) => {
  const { unscoped, caller, input } = context;
  await updateRow(unscoped, users, caller.userId, { resultsByMail: input.byMail });
  return { success: true };
};

export const setDigestMail: Handler<typeof calls.setDigestMail> = async (context) => {
  const { unscoped, caller, input } = context;
  await updateRow(unscoped, users, caller.userId, { digestByMail: input.digest });
  return { success: true };
};

function sessionOf({ caller }: Context): string {
  if (!caller.sessionId) throw new Refusal('forbidden');
  return caller.sessionId;
}

export const subscribeToPush: Handler<typeof calls.subscribeToPush> = async (context) => {
  const { unscoped, caller, input, settings, now } = context;
  if (!isPushEndpoint(input.endpoint, settings.pushServices)) {
    throw Refusal.ofField('endpoint', 'not_allowed');
  }
  if (!areBrowserKeys(input.keys)) throw Refusal.ofField('keys', 'not_allowed');
  const sessionId = sessionOf(context);
  // Two tabs subscribe at once when a browser restores them.
  await takeTurn(unscoped, `push ${input.endpoint}`);
  // Unscoped, because a shared device's subscription passes to whoever is signed in on it now.
  const replaced = or(
    eq(pushSubscriptions.endpoint, input.endpoint),
    eq(pushSubscriptions.sessionId, sessionId),
  );
  await unscoped.delete(pushSubscriptions).where(replaced);
  await unscoped
    .insert(pushSubscriptions)
    .values({ ...input, userId: caller.userId, sessionId, createdAt: now });
  return { success: true };
};

export const unsubscribeFromPush: Handler<typeof calls.unsubscribeFromPush> = async (context) => {
  const thisDevice = eq(pushSubscriptions.sessionId, sessionOf(context));
  await context.db.delete(pushSubscriptions).where(thisDevice);
  return { success: true };
};
