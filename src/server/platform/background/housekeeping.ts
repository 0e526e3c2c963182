import { lt } from 'drizzle-orm';
import { LOG_DAYS } from '../../../domain/webhooks';
import * as t from '../db/schema';
import { forgetOldReplies } from '../http/idempotency';
import type { Services } from '../services';

const NOTIFICATION_LIFETIME_MS = 180 * 86_400_000;

/** Deletes what has expired. Nothing depends on it: every reader checks the time itself. */
export async function sweep({ database, clock }: Services): Promise<void> {
  const now = clock();
  for (const table of [
    t.mailQueue,
    t.pushQueue,
    t.webhookQueue,
    t.webhookSecrets,
    t.passwordLinks,
    t.sessions,
  ]) {
    await database.delete(table).where(lt(table.expiresAt, now));
  }
  await database.delete(t.rateLimits).where(lt(t.rateLimits.resetsAt, now));
  const longAgo = new Date(now.getTime() - NOTIFICATION_LIFETIME_MS);
  await database.delete(t.notifications).where(lt(t.notifications.createdAt, longAgo));
  const logStart = new Date(now.getTime() - LOG_DAYS * 86_400_000);
  await database.delete(t.webhookDeliveries).where(lt(t.webhookDeliveries.createdAt, logStart));
  await forgetOldReplies(database, now);
}
