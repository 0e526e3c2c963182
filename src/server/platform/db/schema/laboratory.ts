import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Member, Preparation, RunTarget, RunValue } from '../../../../domain/runs/amounts';
import { DECISIONS, type Flag, type RunLimits } from '../../../../domain/runs/flags';
import type { PlateSize, Well } from '../../../../domain/runs/wells';
import { createdAt, id, idOf, instant, partOf, prose, words } from './columns';
import { revisions } from './results';
import { analyses, samples } from './samples';
import { files } from './system';
import { laboratories } from './tenants';
import { userId } from './users';

/** One plate. It is a layout until its instrument's file is imported. */
export const runs = pgTable(
  'runs',
  {
    id: id(),
    laboratoryId: idOf(() => laboratories.id),
    name: text().notNull(),
    /** Null when its wells are not those of a plate. */
    size: integer().$type<PlateSize>(),
    wells: jsonb().$type<Well[]>().notNull(),
    targets: jsonb().$type<RunTarget[]>().notNull(),
    members: jsonb().$type<Member[]>().notNull(),
    preparation: jsonb().$type<Preparation>(),
    /** The laboratory's, as they were at the import. */
    limits: jsonb().$type<RunLimits>().notNull(),
    fileId: uuid().references(() => files.id),
    /** Of what the instrument read, so that a file is known again however it was saved. */
    fingerprint: text(),
    revision: integer().notNull().default(1),
    createdBy: userId(),
    createdAt: createdAt(),
    importedAt: instant(),
  },
  (table) => [
    index().on(table.laboratoryId, table.createdAt),
    index().on(table.fileId),
    unique().on(table.laboratoryId, table.fingerprint),
  ],
);

/**
 * What a run says of one test of one sample. Its flags are kept here rather than on the reading,
 * so that no way of editing a draft can shed them.
 */
export const runResults = pgTable(
  'run_results',
  {
    id: id(),
    runId: partOf(() => runs.id),
    sampleId: idOf(() => samples.id),
    /** The organism's name. */
    test: text().notNull(),
    /** Null once the run no longer says anything of it, as when all its wells are left out. */
    value: jsonb().$type<RunValue>(),
    flags: words<Flag>(),
    decision: text({ enum: DECISIONS }),
    reason: prose(),
    /** No later run has a value for the same sample and test. */
    isStanding: boolean().notNull().default(false),
    /** The revision that has taken it in. Null while it waits for one. */
    revisionId: uuid().references(() => revisions.id, { onDelete: 'set null' }),
    /** The amount that it last gave a draft, which tells that from one that somebody typed. */
    givenAmount: doublePrecision(),
    /** Its value when the result that is now in force was published. */
    published: jsonb().$type<RunValue>(),
  },
  (table) => [
    unique().on(table.runId, table.sampleId, table.test),
    index().on(table.sampleId),
    index().on(table.revisionId),
  ],
);

/** Lets whoever has its secret download a walk-in customer's report. */
export const reportLinks = pgTable(
  'report_links',
  {
    id: id(),
    hash: text().notNull().unique(),
    analysisId: idOf(() => analyses.id),
    mailedTo: prose(),
    createdBy: userId(),
    createdAt: createdAt(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.analysisId)],
);
