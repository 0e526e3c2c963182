import {
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { COMPOSITIONS } from '../../../../domain/samples';
import { areas, logEntries } from './areas';
import { createdAt, day, id, partOf, prose } from './columns';
import { projects } from './projects';
import { products, proposals } from './proposals';
import { organizationId } from './users';

/** One record, wherever it was entered. It copies its product, so that editing that keeps it true. */
export const applications = pgTable(
  'applications',
  {
    id: id(),
    organizationId: organizationId(),
    date: day().notNull(),
    isPlan: boolean().notNull().default(false),
    product: prose(),
    dose: doublePrecision(),
    composition: text({ enum: COMPOSITIONS }),
    activeIngredient: prose(),
    target: prose(),

    /** Written in the logbook. It then has its entry's id. */
    entryId: uuid().references(() => logEntries.id, { onDelete: 'cascade' }),
    /** Entered in a project, under an id of the caller's that is unique only there. */
    projectId: uuid().references(() => projects.id, { onDelete: 'cascade' }),
    idInProject: uuid(),
    /** Ticked off in a protocol, as one dose of its schedule. */
    proposalId: uuid().references(() => proposals.id),
    month: integer(),
    week: integer(),
    productId: uuid().references(() => products.id),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.organizationId, table.date),
    index().on(table.entryId),
    unique().on(table.projectId, table.idInProject),
    unique().on(table.proposalId, table.month, table.week, table.productId),
  ],
);

export const applicationAreas = pgTable(
  'application_areas',
  { applicationId: partOf(() => applications.id), areaId: partOf(() => areas.id) },
  (table) => [
    primaryKey({ columns: [table.applicationId, table.areaId] }),
    index().on(table.areaId),
  ],
);
