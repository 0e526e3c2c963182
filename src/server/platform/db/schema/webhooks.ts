import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  DELIVERED_EVENTS,
  DELIVERY_FAILURES,
  WEBHOOK_STOPS,
  type WebhookEvent,
} from '../../../../domain/webhooks';
import { embedKeys } from './access';
import { createdAt, id, instant, partOf, words } from './columns';

/** Where an API key's owner wants to be told of events. */
export const webhooks = pgTable('webhooks', {
  keyId: partOf(() => embedKeys.id).primaryKey(),
  url: text().notNull(),
  events: words<WebhookEvent>(),
  stoppedFor: text({ enum: WEBHOOK_STOPS }),
  /** The receiver has asked for a rest, or seems to need one. */
  pausedUntil: instant(),
  lastDeliveredAt: instant(),
});

/** Signing needs the secret itself. In a table of its own, a backup can leave it out. */
export const webhookSecrets = pgTable(
  'webhook_secrets',
  {
    id: id(),
    keyId: partOf(() => webhooks.keyId),
    secret: text().notNull(),
    /** Null for the current one. */
    expiresAt: instant(),
  },
  (table) => [index().on(table.keyId)],
);

/** The log: each event of each webhook, with how its last attempt ended. */
export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    id: id(),
    /** Not the webhook's row, whose removal would then fail a publication that runs beside it. */
    keyId: partOf(() => embedKeys.id),
    event: text({ enum: DELIVERED_EVENTS }).notNull(),
    /** The record that the key's owner must still see when it is sent. */
    subjectId: uuid().notNull(),
    data: jsonb().$type<object>().notNull(),
    createdAt: createdAt(),
    attempts: integer().notNull().default(0),
    lastAttemptAt: instant(),
    status: integer(),
    failure: text({ enum: DELIVERY_FAILURES }),
  },
  (table) => [index().on(table.keyId, table.createdAt), index().on(table.createdAt)],
);
