import {
  boolean,
  doublePrecision,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { ORGANISM_TYPES, SOIL_TESTS } from '../../../../domain/results';
import { id, instant, prose } from './columns';
import { laboratories } from './tenants';

const laboratoryId = () =>
  uuid()
    .notNull()
    .references(() => laboratories.id);

/** What a laboratory tests for, with the concentrations that it calls low and high. */
export const organisms = pgTable(
  'organisms',
  {
    id: id(),
    laboratoryId: laboratoryId(),
    name: text().notNull(),
    moType: text({ enum: ORGANISM_TYPES }).notNull(),
    isThreat: boolean().notNull(),
    harm: prose(),
    unit: prose(),
    low: doublePrecision(),
    high: doublePrecision(),
    archivedAt: instant(),
  },
  (table) => [unique().on(table.laboratoryId, table.name)],
);

/** A laboratory's own range for a soil test, in place of the default. */
export const soilRanges = pgTable(
  'soil_ranges',
  {
    laboratoryId: laboratoryId(),
    test: text({ enum: SOIL_TESTS }).notNull(),
    low: doublePrecision(),
    high: doublePrecision(),
  },
  (table) => [primaryKey({ columns: [table.laboratoryId, table.test] })],
);

/** How the columns of a results sheet with these headers were mapped last time. */
export const sheetMappings = pgTable(
  'sheet_mappings',
  {
    laboratoryId: laboratoryId(),
    headersHash: text().notNull(),
    mapping: jsonb().$type<Record<string, string>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.laboratoryId, table.headersHash] })],
);
