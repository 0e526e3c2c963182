import { index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { CatalogueTest } from '../../../../domain/readings/levels';
import type { Curve } from '../../../../domain/runs/curve';
import { id, idOf, instant, partOf, testColumns } from './columns';
import { laboratories } from './tenants';

/** A test that a laboratory does, with its method, unit and ranges. */
export const labTests = pgTable(
  'lab_tests',
  {
    id: id(),
    laboratoryId: partOf(() => laboratories.id),
    ...testColumns(),
    cropRanges: jsonb().$type<CatalogueTest['cropRanges']>().notNull().default([]),
    /** A standard curve that is kept for runs with no standards. */
    curve: jsonb().$type<Curve & { run: string; keptAt: string }>(),
    revision: integer().notNull().default(1),
    archivedAt: instant(),
  },
  (table) => [index().on(table.laboratoryId)],
);

/** How the columns of a results sheet with these headers were mapped last time. */
export const sheetMappings = pgTable(
  'sheet_mappings',
  {
    laboratoryId: idOf(() => laboratories.id),
    headersHash: text().notNull(),
    mapping: jsonb().$type<Record<string, string>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.laboratoryId, table.headersHash] })],
);
