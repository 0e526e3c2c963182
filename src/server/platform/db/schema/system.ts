import { index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id, prose } from './columns';
import { distributors } from './tenants';
import { userId, users } from './users';

/** Facts about the installation itself, such as its link-signing key. */
export const installation = pgTable('installation', {
  key: text().primaryKey(),
  value: text().notNull(),
});

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    caller: text().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    /** JSON text, before links are signed. It is encrypted when the call has a secret. */
    reply: text(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.caller, table.key] })],
);

/** Who did what, and when. Subjects have no foreign key, so that the trail outlives them. */
export const auditEvents = pgTable(
  'audit_events',
  {
    id: id(),
    at: createdAt(),
    actorId: uuid().references(() => users.id),
    subject: text().notNull(),
    subjectId: uuid().notNull(),
    /** What the subject was called then, where it can be renamed or deleted. */
    subjectName: prose(),
    organizationId: uuid(),
    /** Set for what belongs to a distributor or a laboratory itself, such as its staff. */
    distributorId: uuid(),
    laboratoryId: uuid(),
    action: text().notNull(),
    fromStatus: text(),
    toStatus: text(),
    reason: prose(),
    /** Orders the events that share an instant. */
    position: integer().generatedByDefaultAsIdentity(),
  },
  (table) => [
    index().on(table.subjectId, table.at),
    index().on(table.organizationId, table.at),
    index().on(table.at, table.position),
  ],
);

/** What is known of an upload. Its bytes are in the file store, under `storageKey`. */
export const files = pgTable(
  'files',
  {
    id: id(),
    uploadedBy: userId(),
    /** The caller's key, for an upload by an embed: it may use its own, and not its owner's. */
    embedKey: text(),
    /** The uploader's distributor at the time, for accounting and export. */
    distributorId: uuid().references(() => distributors.id),
    name: prose(),
    contentType: text().notNull(),
    bytes: integer().notNull(),
    storageKey: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.uploadedBy)],
);

export const postalPlaces = pgTable(
  'postal_places',
  {
    country: text().notNull(),
    code: text().notNull(),
    name: text().notNull(),
    province: text().notNull(),
    state: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.code, table.country, table.name, table.province] })],
);
