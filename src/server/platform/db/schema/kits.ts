import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { KIT_STATUSES, KIT_TYPES } from '../../../../domain/kits';
import { PLANT_PARTS } from '../../../../domain/samples';
import { createdAt, id, idOf, instant, oneOf, prose, words, trigrams } from './columns';
import { distributors, laboratories, organizations } from './tenants';

/** A kit is issued by a laboratory or a distributor, and handed to a distributor or one of its farms. */
export const kits = pgTable(
  'kits',
  {
    id: id(),
    code: text().notNull().unique(),
    kitType: text({ enum: KIT_TYPES }).notNull().default('CLASSIC'),
    status: text({ enum: KIT_STATUSES }).notNull().default('available'),
    voidReason: prose(),
    laboratoryId: uuid().references(() => laboratories.id),
    distributorId: uuid().references(() => distributors.id),
    organizationId: uuid().references(() => organizations.id),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('kits_status', table.status, KIT_STATUSES),
    index().on(table.distributorId, table.status, table.code),
    index().on(table.organizationId, table.status, table.code),
    index().on(table.laboratoryId, table.status, table.code),
    index('kits_search').using('gin', trigrams(table.code)),
  ],
);

/** A set of analyses that a distributor offers, and the laboratory that runs them. */
export const packages = pgTable(
  'packages',
  {
    id: id(),
    distributorId: idOf(() => distributors.id),
    /** Set when the package is for one client only. */
    organizationId: uuid().references(() => organizations.id),
    laboratoryId: idOf(() => laboratories.id),
    name: text().notNull(),
    crops: words(),
    isPlantTissue: boolean().notNull().default(false),
    plantPart: text({ enum: PLANT_PARTS }),
    /** The laboratory's tests that it orders. With none, it orders them all. */
    testIds: words(),
    /** From reception to the measurement. It is the laboratory's to set. */
    promisedDays: integer(),
    archivedAt: instant(),
  },
  (table) => [index().on(table.distributorId)],
);
