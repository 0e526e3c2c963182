import { eq, type SQL } from 'drizzle-orm';
import type { Language } from '../../../domain/language';
import type { PushMessage } from '../../../domain/notifications';
import { pushQueue, pushSubscriptions, users } from '../db/schema';
import type { Moment } from '../http/handler';

/** A phone in the field can be out of reach for this long, and the news is still news. */
const LIFETIME_MS = 3 * 86_400_000;

/** Queues a message, in its reader's language, for each of the subscriptions that are picked. */
export async function queuePush(
  { unscoped, now }: Moment,
  subscriptions: SQL,
  compose: (language: Language) => Promise<PushMessage>,
): Promise<void> {
  const { endpoint, keys, userId } = pushSubscriptions;
  const devices = await unscoped
    .select({ endpoint, keys, language: users.language })
    .from(pushSubscriptions)
    .innerJoin(users, eq(users.id, userId))
    .where(subscriptions);
  const timing = { nextAttemptAt: now, expiresAt: new Date(now.getTime() + LIFETIME_MS) };
  for (const { language, ...device } of devices) {
    await unscoped
      .insert(pushQueue)
      .values({ ...device, ...timing, message: await compose(language) });
  }
}
