import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { newId } from '../../../domain/ids';
import type { WebhookEvent } from '../../../domain/webhooks';
import { insertMany } from '../db/bulk';
import { rowsOf, type Database } from '../db/database';
import { idsOf } from '../db/rows';
import * as t from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { Moment } from '../http/handler';
import { LOAD_SUBJECTS, subjectsOpenTo } from './subjects';

/** Well beyond the last retry, so that only a receiver's own long pauses run into it. */
const LIFETIME_MS = 7 * 86_400_000;

const { laboratoryId, organizationId, distributorId } = t.users;

/** Every sample and every publication asks this, and nothing more when nobody listens. */
const selectListeners = statement((db, { event }: Slots<{ event: WebhookEvent }>) =>
  db
    .select({
      key: t.embedKeys,
      pausedUntil: t.webhooks.pausedUntil,
      role: t.users.role,
      home: sql<string | null>`coalesce(${laboratoryId}, ${organizationId}, ${distributorId})`,
    })
    .from(t.webhooks)
    .innerJoin(t.embedKeys, eq(t.embedKeys.id, t.webhooks.keyId))
    .innerJoin(t.users, eq(t.users.id, t.embedKeys.ownerId))
    .where(and(sql`${event} = any(${t.webhooks.events})`, isNull(t.embedKeys.revokedAt))),
);

/** The farms, distributors and laboratories that these records concern. Nobody else's key need be asked. */
async function homesOf(unscoped: Database, event: WebhookEvent, ids: string[]): Promise<unknown[]> {
  const subjects = (await LOAD_SUBJECTS[event](unscoped, ids)).map(({ data }) => data);
  const clientIds = subjects.flatMap(({ clientId }) => clientId ?? []);
  const sampleIds = subjects.flatMap((data) => ('sampleId' in data && data.sampleId) || []);
  const distributors = await unscoped
    .selectDistinct({ id: t.organizations.distributorId })
    .from(t.organizations)
    .where(inArray(t.organizations.id, clientIds));
  const laboratories = await unscoped
    .selectDistinct({ id: t.samples.laboratoryId })
    .from(t.samples)
    .where(inArray(t.samples.id, sampleIds));
  return [...clientIds, ...[...distributors, ...laboratories].map(({ id }) => id)];
}

/** Puts these entries of the log in the queue, with all their attempts ahead of them. Gives their number. */
export async function queueDeliveries(
  { unscoped, now }: Moment,
  which: SQL | undefined,
  notBefore: Date | null = null,
): Promise<number> {
  const { id, keyId } = t.webhookDeliveries;
  const first = notBefore && notBefore > now ? notBefore : now;
  const expiresAt = new Date(now.getTime() + LIFETIME_MS);
  const queued = await rowsOf(
    unscoped,
    sql`
    insert into ${t.webhookQueue} (id, lane, next_attempt_at, expires_at)
    select ${id}, ${keyId}, ${first.toISOString()}::timestamptz, ${expiresAt.toISOString()}::timestamptz
    from ${t.webhookDeliveries} where ${which}
    on conflict (id) do update
    set attempts = 0, next_attempt_at = excluded.next_attempt_at, expires_at = excluded.expires_at
    returning id`,
  );
  return queued.length;
}

/**
 * Queues an event about each of these records for every key that may hear of it, in the transaction
 * that causes it. A webhook that is off gets it too, so that its owner can have it sent later.
 */
export async function queueWebhooks(
  moment: Moment,
  event: WebhookEvent,
  ids: string[],
): Promise<void> {
  const { unscoped, now } = moment;
  const listeners = ids.length > 0 ? await selectListeners(unscoped, { event }) : [];
  if (listeners.length === 0) return;
  const homes = await homesOf(unscoped, event, ids);

  for (const { key, pausedUntil, role, home } of listeners) {
    if (role !== 'ADMIN' && !homes.includes(home)) continue;
    const subjects = await subjectsOpenTo(unscoped, key, event, ids);
    if (subjects.length === 0) continue;
    const shared = { keyId: key.id, event, createdAt: now };
    const rows = subjects.map(({ id, data }) => ({ ...shared, id: newId(), subjectId: id, data }));
    await insertMany(unscoped, t.webhookDeliveries, rows);
    const added = idsOf(rows);
    await queueDeliveries(moment, inArray(t.webhookDeliveries.id, added), pausedUntil);
  }
}
