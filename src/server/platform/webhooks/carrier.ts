import { and, eq, lt, sql } from 'drizzle-orm';
import { TEST_EVENT } from '../../../domain/webhooks';
import { Postponed, Undeliverable } from '../background/delivery';
import { ownerOf } from '../callers/identify';
import type { Database } from '../db/database';
import type { Row } from '../db/rows';
import { embedKeys, webhookDeliveries, webhookQueue, webhooks } from '../db/schema';
import type { Services } from '../services';
import { post, type Answer } from './post';
import { restUntil, retryAt } from './retries';
import { bodyOf, secretsOf, signedHeaders } from './signing';
import { stopWebhook } from './stop';
import { subjectsOpenTo } from './subjects';

interface Errand {
  delivery: Row<typeof webhookDeliveries>;
  webhook: Row<typeof webhooks>;
  key: Row<typeof embedKeys>;
}

const TIMEOUT_MS = 15_000;
const GONE = 410;
/** A receiver that has taken anything within this time is at work, whatever it makes of one event. */
const SILENCE_MS = 3 * 86_400_000;

async function loadErrand(database: Database, id: string): Promise<Errand | undefined> {
  const [errand] = await database
    .select({ delivery: webhookDeliveries, webhook: webhooks, key: embedKeys })
    .from(webhookDeliveries)
    .innerJoin(webhooks, eq(webhooks.keyId, webhookDeliveries.keyId))
    .innerJoin(embedKeys, eq(embedKeys.id, webhooks.keyId))
    .where(eq(webhookDeliveries.id, id));
  return errand;
}

/** Days may have passed since it was queued, and the key or its owner may have lost rights. */
async function isStillOpen(database: Database, { delivery, key }: Errand): Promise<boolean> {
  const { event, subjectId } = delivery;
  if (event === TEST_EVENT) return (await ownerOf(database, key)) !== null;
  return (await subjectsOpenTo(database, key, event, [subjectId])).length > 0;
}

async function send(services: Services, errand: Errand): Promise<Answer> {
  const { database, settings } = services;
  const { delivery, webhook } = errand;
  if (!(await isStillOpen(database, errand))) return { status: null, failure: 'withheld' };
  const now = services.clock();
  const secrets = await secretsOf(database, webhook.keyId, now);
  if (secrets.length === 0) await stopWebhook(services, webhook, 'restored');
  if (secrets.length === 0 || webhook.stoppedFor) return { status: null, failure: 'stopped' };

  const body = bodyOf(delivery);
  const headers = signedHeaders(secrets, delivery.id, body, now);
  return post(settings.webhookHosts, { url: webhook.url, headers, body, timeoutMs: TIMEOUT_MS });
}

const wasHeldBack = ({ failure }: Answer): boolean =>
  failure === 'withheld' || failure === 'stopped';

async function note(
  { database, clock }: Services,
  { delivery }: Errand,
  answer: Answer,
): Promise<void> {
  const { status, failure } = answer;
  const now = clock();
  const attempt = { attempts: sql`${webhookDeliveries.attempts} + 1`, lastAttemptAt: now };
  await database
    .update(webhookDeliveries)
    .set({ status, failure, ...(!wasHeldBack(answer) && attempt) })
    .where(eq(webhookDeliveries.id, delivery.id));
  if (failure) return;
  await database
    .update(webhooks)
    .set({ lastDeliveredAt: now })
    .where(eq(webhooks.keyId, delivery.keyId));
}

/** Holds back all that waits for one receiver, without spending any of its attempts. */
async function pause(database: Database, keyId: string, until: Date): Promise<void> {
  await database.update(webhooks).set({ pausedUntil: until }).where(eq(webhooks.keyId, keyId));
  await database
    .update(webhookQueue)
    .set({ nextAttemptAt: until })
    .where(and(eq(webhookQueue.lane, keyId), lt(webhookQueue.nextAttemptAt, until)));
}

/** Acts on a failed attempt, and gives the time of the next one. Null if there is to be none. */
async function followUp(
  services: Services,
  { delivery, webhook }: Errand,
  answer: Answer,
  attempts: number,
): Promise<Date | null> {
  if (answer.status === GONE) await stopWebhook(services, webhook, 'gone');
  if (answer.status === GONE || wasHeldBack(answer) || delivery.event === TEST_EVENT) return null;

  const now = services.clock();
  const rest = restUntil(answer, now);
  if (rest) await pause(services.database, webhook.keyId, rest);
  const retry = retryAt(attempts, now);
  if (retry) return rest && rest > retry ? rest : retry;

  const silence = now.getTime() - (webhook.lastDeliveredAt?.getTime() ?? 0);
  if (silence > SILENCE_MS) await stopWebhook(services, webhook, 'failing');
  return null;
}

export function webhookCarrier(
  services: Services,
): (message: Row<typeof webhookQueue>) => Promise<void> {
  return async ({ id, attempts }) => {
    const errand = await loadErrand(services.database, id);
    if (!errand) return;
    const answer = await send(services, errand);
    await note(services, errand, answer);
    if (!answer.failure) return;

    const next = await followUp(services, errand, answer, attempts);
    // The address stays out of the server's log, because it may hold the receiver's own token.
    const cause = `API key ${errand.key.id}: ${answer.status ?? answer.failure}`;
    throw next ? new Postponed(cause, next) : new Undeliverable(cause);
  };
}
