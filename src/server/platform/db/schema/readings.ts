import { sql } from 'drizzle-orm';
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
import { LEVELS, OUTCOMES, QUALIFIERS } from '../../../../domain/readings/reading';
import { areas } from './areas';
import { createdAt, id, instant, oneOf, prose, testColumns, words } from './columns';
import { revisions } from './results';
import { organizationId, userId } from './users';

/** Past results that somebody brought in together, and can take back together. */
export const historyImports = pgTable(
  'history_imports',
  {
    id: id(),
    organizationId: organizationId(),
    source: text().notNull(),
    /** The answers about its file. They go when it is taken back, as they may be why. */
    layout: jsonb().$type<{ signature: string; answers: { about: string; answer: string }[] }>(),
    createdBy: userId(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.organizationId)],
);

/**
 * One test's outcome, from a laboratory's revision or from imported history. It carries its own
 * place and time, so that a series, a map or an export is a query of this table alone.
 */
export const readings = pgTable(
  'readings',
  {
    id: id(),
    revisionId: uuid().references(() => revisions.id, { onDelete: 'cascade' }),
    importId: uuid().references(() => historyImports.id),
    /** The later imports that held it too. If its own import is taken back, one of them keeps it. */
    alsoIn: words(),
    /** Its order in its revision, or the number of its imported row. */
    position: integer().notNull(),

    organizationId: organizationId(),
    areaId: uuid().references(() => areas.id),
    /** Set where it is of one point, rather than of the whole area. */
    lat: doublePrecision(),
    lng: doublePrecision(),
    depthTop: doublePrecision(),
    depthBottom: doublePrecision(),
    plantPart: text(),
    /** History has only a day, which is kept as its noon in UTC. */
    takenAt: instant().notNull(),

    ...testColumns(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    isPending: boolean().notNull().default(false),
    value: doublePrecision(),
    digits: prose(),
    qualifier: text({ enum: QUALIFIERS }),
    cq: doublePrecision(),
    interpretation: prose(),
    /** Like its range, this is stored on publication. */
    level: text({ enum: LEVELS }),

    // Worked out from the columns above, and again when a release changes how.
    testKey: prose(),
    series: prose(),

    /** It is in force from its publication until a correction replaces it. */
    publishedAt: instant(),
    replacedAt: instant(),
  },
  (table) => [
    check('readings_one_source', sql`num_nonnulls(${table.revisionId}, ${table.importId}) = 1`),
    oneOf('readings_outcome', table.outcome, OUTCOMES),
    index().on(table.revisionId),
    index().on(table.importId),
    index().on(table.areaId, table.series, table.takenAt),
    index().on(table.organizationId, table.takenAt),
  ],
);
