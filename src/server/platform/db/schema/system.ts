import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, id, instant, prose, trigrams } from './columns';
import { EVENT_WORDS, HAS_WORDS, IS_LONG_REPLY } from './indexed';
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
    /** A hash of the caller and the key, which takes a fifth of the room that they would. */
    key: uuid().primaryKey(),
    requestHash: text().notNull(),
    /** JSON text, before links are signed, or null once forgotten. Encrypted if it has a secret. */
    reply: text(),
    createdAt: createdAt(),
  },
  (table) => [index('long_replies').on(table.createdAt).where(IS_LONG_REPLY)],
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
    index().on(table.actorId, table.at),
    index().on(table.at, table.position),
    index('audit_events_search').using('gin', trigrams(EVENT_WORDS)).where(HAS_WORDS),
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
    /** When it was uploaded or last given up by a record. Null once a record has taken it. */
    unusedSince: instant(),
    /** A record has given it up, so it counts as deleted unless another names it. */
    wasGivenUp: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.uploadedBy),
    index().using('hash', table.storageKey),
    index()
      .on(table.unusedSince)
      .where(sql`${table.unusedSince} is not null`),
  ],
);

/** Bytes in the file store that may have no row in `files`, and so may be removed in time. */
export const looseBytes = pgTable('loose_bytes', {
  key: text().primaryKey(),
  since: instant().notNull(),
  /** A process may be removing them until then, so storing them again would not be safe. */
  removingUntil: instant(),
});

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
