/** A batch is published in several calls, and each farm is told once, after the last. */
import { and, eq, inArray, lt, max, type SQL } from 'drizzle-orm';
import { announce } from '../accounts/notifications/announce';
import type { Notifying } from '../accounts/notifications/notify';
import { repeat, type Stop } from '../platform/background/repeat';
import { revisions } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';
import type { Services } from '../platform/services';

/** After a pause this long, the last call of a batch is not going to come. */
const ABANDONED_MS = 2 * 60_000;
const CHECK_INTERVAL_MS = 60_000;

async function announceRevisions(context: Notifying, which: SQL): Promise<void> {
  const claimed = await context.unscoped
    .update(revisions)
    .set({ isUnannounced: false })
    .where(and(eq(revisions.isUnannounced, true), which))
    .returning({ id: revisions.sampleId, number: revisions.number });
  const first = claimed.filter(({ number }) => number === 1);
  const corrections = claimed.filter(({ number }) => number > 1);
  await announce(context, 'published', first);
  await announce(context, 'corrected', corrections);
}

/** Tells farms of all that the caller has published and they have not heard of. */
export function announcePublished(context: Context): Promise<void> {
  return announceRevisions(context, eq(revisions.publishedBy, context.caller.userId));
}

/** The same for batches that were cut short, by a closed page or a stopped server. */
export function announceAbandoned({ database, settings, appUrl, clock }: Services): Promise<void> {
  const now = clock();
  const silentPublishers = database
    .select({ id: revisions.publishedBy })
    .from(revisions)
    .where(eq(revisions.isUnannounced, true))
    .groupBy(revisions.publishedBy)
    .having(lt(max(revisions.publishedAt), new Date(now.getTime() - ABANDONED_MS).toISOString()));
  const isAbandoned = inArray(revisions.publishedBy, silentPublishers);
  return database.transaction((unscoped) =>
    announceRevisions({ unscoped, settings, appUrl, now }, isAbandoned),
  );
}

export function startAnnouncing(services: Services): Stop {
  return repeat('announcing results', CHECK_INTERVAL_MS, () => announceAbandoned(services));
}
