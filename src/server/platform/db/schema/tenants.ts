import { sql, type SQL } from 'drizzle-orm';
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Address } from '../../../../domain/people';
import { USUAL_OLD_AFTER_DAYS } from '../../../../domain/readings/standing';
import type { RunLimits } from '../../../../domain/runs/flags';
import { createdAt, id, idOf, oneOf, prose, sortKeyOf, trigrams } from './columns';

export const laboratories = pgTable('laboratories', {
  id: id(),
  name: text().notNull(),
  email: prose(),
  phone: prose(),
  address: jsonb().$type<Address>(),
  /** Null until it sets figures of its own. */
  runLimits: jsonb().$type<RunLimits>(),
  /** Whoever entered a draft's values may not publish it. */
  needsSecondPerson: boolean().notNull().default(false),
  /** From reception to the measurement, for samples whose package promises no time. */
  promisedDays: integer().notNull().default(7),
  /** Counts edits of the settings above. */
  revision: integer().notNull().default(1),
  createdAt: createdAt(),
});

export const distributors = pgTable('distributors', {
  id: id(),
  name: text().notNull(),
  /** Where a sample without a package goes. */
  defaultLaboratoryId: uuid().references(() => laboratories.id),
  /** A result older than this says little about the field today. */
  oldAfterDays: integer().notNull().default(USUAL_OLD_AFTER_DAYS),
  createdAt: createdAt(),
});

export const zones = pgTable(
  'zones',
  {
    id: id(),
    distributorId: idOf(() => distributors.id),
    name: text().notNull(),
  },
  (table) => [index().on(table.distributorId)],
);

const ORGANIZATION_KINDS = ['client', 'prospect', 'customer'] as const;

/**
 * A farm business. A prospect is one that has not been made a client yet. A customer brings its
 * samples to a laboratory's front desk, and has that laboratory in place of a distributor.
 */
export const organizations = pgTable(
  'organizations',
  {
    id: id(),
    distributorId: uuid().references(() => distributors.id),
    laboratoryId: uuid().references(() => laboratories.id),
    kind: text({ enum: ORGANIZATION_KINDS }).notNull(),
    name: text().notNull(),
    contactName: prose(),
    contactLastName: prose(),
    email: prose(),
    phone: prose(),
    taxId: prose(),
    address: jsonb().$type<Address>().notNull(),
    zoneId: uuid().references(() => zones.id),
    /** Folded text, starting with the name. */
    search: text().notNull(),
    sortKey: text().generatedAlwaysAs((): SQL =>
      sortKeyOf(sql`left(${organizations.search}, length(${organizations.name}))`),
    ),
    /** Counts edits, so that the second of two editors can be told. */
    revision: integer().notNull().default(1),
    /** Of its areas that are not archived. The `recount_land` triggers keep both. */
    areaCount: integer().notNull().default(0),
    hectares: doublePrecision().notNull().default(0),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('organizations_kind', table.kind, ORGANIZATION_KINDS),
    check(
      'organizations_one_keeper',
      sql`num_nonnulls(${table.distributorId}, ${table.laboratoryId}) = 1`,
    ),
    index().on(table.laboratoryId, table.search),
    index('organizations_list').on(table.distributorId, table.kind, table.sortKey, table.id),
    index('organizations_search').using('gin', trigrams(table.search)),
  ],
);
