import { sql } from 'drizzle-orm';
import { boolean, check, index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../../domain/language';
import type { Address } from '../../../../domain/people';
import { ROLES, type Permission } from '../../../../domain/roles';
import { UNIT_SYSTEMS } from '../../../../domain/units';
import { createdAt, id, idOf, instant, oneOf, prose, words, trigrams } from './columns';
import { USER_NAME } from './indexed';
import { distributors, laboratories, organizations } from './tenants';

export const users = pgTable(
  'users',
  {
    id: id(),
    /** Lower case. */
    email: text().notNull().unique(),
    /** Null until an invited user sets a password. */
    passwordHash: text(),
    name: text().notNull(),
    lastName: prose(),
    phone: prose(),
    address: jsonb().$type<Address>(),
    language: text({ enum: LANGUAGES }).notNull().default('en'),
    units: text({ enum: UNIT_SYSTEMS }).notNull().default('metric'),
    resultsByMail: boolean().notNull().default(true),
    digestByMail: boolean().notNull().default(true),
    /** When the weekly digest was last considered. */
    digestAt: createdAt(),
    role: text({ enum: ROLES }).notNull(),
    permissions: words<Permission>(),
    /** For staff: the distributor that they work for now. */
    distributorId: uuid().references(() => distributors.id),
    organizationId: uuid().references(() => organizations.id),
    laboratoryId: uuid().references(() => laboratories.id),
    /** The client as whose contact the account was made, whatever its email or role has become. */
    contactOf: uuid(),
    deactivatedAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('users_role', table.role, ROLES),
    check(
      'users_one_home',
      sql`num_nonnulls(${table.distributorId}, ${table.organizationId}, ${table.laboratoryId}) = (${table.role} <> 'ADMIN')::int`,
    ),
    index().on(table.distributorId),
    index().on(table.organizationId),
    index().on(table.laboratoryId),
    index('users_search').using('gin', trigrams(USER_NAME)),
  ],
);

export const userId = () => idOf(() => users.id);

export const organizationId = () => idOf(() => organizations.id);

/** The distributors that a sampler may switch between. */
export const memberships = pgTable(
  'memberships',
  {
    userId: userId(),
    distributorId: idOf(() => distributors.id),
  },
  (table) => [primaryKey({ columns: [table.userId, table.distributorId] })],
);

/** Which clients and prospects a seller or advisor sees. */
export const assignments = pgTable(
  'assignments',
  { userId: userId(), organizationId: organizationId() },
  (table) => [
    primaryKey({ columns: [table.userId, table.organizationId] }),
    index().on(table.organizationId),
  ],
);

export const favourites = pgTable(
  'favourites',
  { userId: userId(), organizationId: organizationId() },
  (table) => [primaryKey({ columns: [table.userId, table.organizationId] })],
);
