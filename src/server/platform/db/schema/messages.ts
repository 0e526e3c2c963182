import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { NOTIFICATION_KINDS, type PushMessage } from '../../../../domain/notifications';
import { passwordLinks, sessions } from './access';
import { createdAt, id, instant, partOf } from './columns';
import { userId } from './users';
import { webhookDeliveries } from './webhooks';

/** What the courier keeps of anything that waits to be delivered. */
const delivery = () => ({
  id: id(),
  attempts: integer().notNull().default(0),
  lastError: text(),
  nextAttemptAt: createdAt(),
  /** A message whose link has expired, or whose news is old, is not worth delivering. */
  expiresAt: instant().notNull(),
});

const pushKeys = () => jsonb().$type<{ p256dh: string; auth: string }>().notNull();

export const mailQueue = pgTable(
  'mail_queue',
  {
    ...delivery(),
    recipient: text().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    /** `content` is in base64. */
    attachment: jsonb().$type<{ filename: string; content: string }>(),
    /** The password link that it carries. Voiding the link withdraws the mail. */
    linkHash: text().references(() => passwordLinks.hash, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.nextAttemptAt), index().on(table.linkHash)],
);

/** It copies the subscription, because the news of an ended sign-in must outlive it. */
export const pushQueue = pgTable(
  'push_queue',
  {
    ...delivery(),
    endpoint: text().notNull(),
    keys: pushKeys(),
    message: jsonb().$type<PushMessage>().notNull(),
  },
  (table) => [index().on(table.nextAttemptAt)],
);

/** The entries of the webhooks' log that are still to be sent. */
export const webhookQueue = pgTable(
  'webhook_queue',
  {
    ...delivery(),
    id: partOf(() => webhookDeliveries.id).primaryKey(),
    /** Its API key. The messages of one lane wait for each other, and for nothing else. */
    lane: uuid().notNull(),
  },
  (table) => [index().on(table.nextAttemptAt), index().on(table.lane, table.nextAttemptAt)],
);

interface NotificationDetail {
  clientName: string;
  place: string;
  sampleId: string | null;
  folio: string | null;
  otherFolios?: string[];
  count: number;
  recordId?: string;
  areaId?: string;
}

export const notifications = pgTable(
  'notifications',
  {
    id: id(),
    userId: userId(),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    detail: jsonb().$type<NotificationDetail>().notNull(),
    createdAt: createdAt(),
    readAt: instant(),
  },
  (table) => [index().on(table.userId, table.createdAt)],
);

export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    endpoint: text().primaryKey(),
    userId: userId(),
    /** A device is told nothing more once its sign-in has ended. */
    sessionId: uuid()
      .notNull()
      .unique()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    keys: pushKeys(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.userId)],
);
