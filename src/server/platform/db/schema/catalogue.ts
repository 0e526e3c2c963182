import { index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { CatalogueTest } from '../../../../domain/readings/levels';
import { id, instant, testColumns } from './columns';
import { laboratories } from './tenants';

/** A test that a laboratory does, with its method, unit and ranges. */
export const labTests = pgTable(
  'lab_tests',
  {
    id: id(),
    laboratoryId: uuid()
      .notNull()
      .references(() => laboratories.id, { onDelete: 'cascade' }),
    ...testColumns(),
    cropRanges: jsonb().$type<CatalogueTest['cropRanges']>().notNull().default([]),
    revision: integer().notNull().default(1),
    archivedAt: instant(),
  },
  (table) => [index().on(table.laboratoryId)],
);

/** How the columns of a results sheet with these headers were mapped last time. */
export const sheetMappings = pgTable(
  'sheet_mappings',
  {
    laboratoryId: uuid()
      .notNull()
      .references(() => laboratories.id),
    headersHash: text().notNull(),
    mapping: jsonb().$type<Record<string, string>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.laboratoryId, table.headersHash] })],
);
