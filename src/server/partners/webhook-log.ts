import { and, desc, eq, gt, isNotNull, ne, or } from 'drizzle-orm';
import type * as calls from '../../contract/partners/webhooks';
import { iso } from '../../domain/dates';
import { newId } from '../../domain/ids';
import { TEST_EVENT } from '../../domain/webhooks';
import { paged } from '../platform/db/paging';
import { only, type Row } from '../platform/db/rows';
import { webhookDeliveries, webhookQueue } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { LIMITS, spend } from '../platform/limits/rate-limits';
import { queueDeliveries } from '../platform/webhooks/queue';
import { bodyOf } from '../platform/webhooks/signing';
import { findOwnKey } from './keys';
import { webhooksOf } from './webhooks';

const { id, keyId, event, createdAt, attempts, failure } = webhookDeliveries;

function present(
  delivery: Row<typeof webhookDeliveries>,
  nextAttemptAt: Date | null,
): calls.WebhookDelivery {
  const settled = delivery.attempts > 0 && !delivery.failure ? 'delivered' : 'failed';
  return {
    ...delivery,
    _id: delivery.id,
    body: bodyOf(delivery),
    state: nextAttemptAt ? 'waiting' : settled,
    createdAt: delivery.createdAt.toISOString(),
    lastAttemptAt: iso(delivery.lastAttemptAt),
    nextAttemptAt: iso(nextAttemptAt),
  };
}

export const listWebhookDeliveries: Handler<typeof calls.listWebhookDeliveries> = async (
  context,
) => {
  const { db, input, now } = context;
  const key = await findOwnKey(context, input.keyId);
  const query = db
    .select({ delivery: webhookDeliveries, next: webhookQueue.nextAttemptAt })
    .from(webhookDeliveries)
    .leftJoin(webhookQueue, and(eq(webhookQueue.id, id), gt(webhookQueue.expiresAt, now)))
    .where(eq(keyId, key.id))
    .orderBy(desc(createdAt), id);
  const rows = await paged(query, input.page);
  return { deliveries: rows.map(({ delivery, next }) => present(delivery, next)) };
};

async function admitSending(context: Context, ownKeyId: string): Promise<void> {
  await findOwnKey(context, ownKeyId);
  if (only(await webhooksOf(context, ownKeyId)).stoppedFor) throw new Refusal('wrong_status');
  await spend(context, LIMITS.webhookSendings, ownKeyId);
}

export const testWebhook: Handler<typeof calls.testWebhook> = async (context) => {
  const { db, input, now } = context;
  await admitSending(context, input.keyId);
  const deliveryId = newId();
  await db.insert(webhookDeliveries).values({
    id: deliveryId,
    keyId: input.keyId,
    event: TEST_EVENT,
    subjectId: input.keyId,
    data: { keyId: input.keyId },
    createdAt: now,
  });
  await queueDeliveries(context, eq(id, deliveryId));
  return { deliveryId };
};

export const resendWebhook: Handler<typeof calls.resendWebhook> = async (context) => {
  const { input } = context;
  await admitSending(context, input.keyId);
  const missed = and(or(eq(attempts, 0), isNotNull(failure)), ne(event, TEST_EVENT));
  const which = input.deliveryId ? eq(id, input.deliveryId) : missed;
  const count = await queueDeliveries(context, and(eq(keyId, input.keyId), which));
  if (input.deliveryId && count === 0) throw new Refusal('not_found');
  return { count };
};
