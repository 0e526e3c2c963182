import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { EmbedAbility } from '../../../../domain/embeds';
import { areas } from './areas';
import { createdAt, id, instant, partOf, prose, words } from './columns';
import { analyses } from './samples';
import { distributors, organizations } from './tenants';
import { userId, users } from './users';

/** One sign-in on one device. Deleting it revokes its tokens. */
export const sessions = pgTable(
  'sessions',
  {
    id: id(),
    userId: userId(),
    pushToken: text(),
    createdAt: createdAt(),
    /** Absolute: refreshing a token does not move it. */
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** A sign-in can have several, so that a lost refresh reply or a second tab signs nobody out. */
export const sessionTokens = pgTable(
  'session_tokens',
  {
    hash: text().primaryKey(),
    sessionId: partOf(() => sessions.id),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.sessionId)],
);

/** Single-use links that set a password. The first administrator's has no user yet. */
export const passwordLinks = pgTable(
  'password_links',
  {
    hash: text().primaryKey(),
    purpose: text({ enum: ['reset', 'invitation', 'first-administrator'] }).notNull(),
    userId: uuid().references(() => users.id),
    /** Null for a link that was not mailed. */
    mail: text({ enum: ['waiting', 'delayed', 'sent', 'failed'] }),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** A partner's server trades one of these for short embed tokens. */
export const embedKeys = pgTable(
  'embed_keys',
  {
    id: id(),
    hash: text().notNull().unique(),
    ending: prose(),
    name: prose(),
    ownerId: userId(),
    origins: words(),
    abilities: words<EmbedAbility>(),
    createdAt: createdAt(),
    lastUsedAt: instant(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.ownerId)],
);

export const embedTokens = pgTable(
  'embed_tokens',
  {
    hash: text().primaryKey(),
    keyId: partOf(() => embedKeys.id),
    distributorId: uuid().references(() => distributors.id, { onDelete: 'cascade' }),
    organizationId: uuid().references(() => organizations.id, { onDelete: 'cascade' }),
    areaId: uuid().references(() => areas.id, { onDelete: 'cascade' }),
    analysisId: uuid().references(() => analyses.id, { onDelete: 'cascade' }),
    abilities: words<EmbedAbility>(),
    origins: words(),
    /** For the app's own page, which need not be among the key's origins. */
    isPreview: boolean().notNull().default(false),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.keyId), index().on(table.expiresAt)],
);

export const publicLinks = pgTable(
  'public_links',
  {
    id: id(),
    hash: text().notNull().unique(),
    areaId: partOf(() => areas.id),
    createdBy: userId(),
    createdAt: createdAt(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.areaId)],
);

/** An address at which a spreadsheet reads the table of results, as its owner sees it. */
export const tableFeeds = pgTable(
  'table_feeds',
  {
    id: id(),
    hash: text().notNull().unique(),
    name: text().notNull(),
    ownerId: userId(),
    filter: jsonb().$type<Partial<Record<string, string>>>().notNull(),
    timeZone: text().notNull(),
    createdAt: createdAt(),
    lastUsedAt: instant(),
  },
  (table) => [index().on(table.ownerId)],
);

/** Kept in the database so that a limit holds across processes. */
export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
