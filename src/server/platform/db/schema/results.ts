import { sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { ASSAY_KINDS, RESULT_STAGES, STRAIN_TYPES } from '../../../../domain/results';
import { createdAt, id, idOf, instant, oneOf, partOf, prose, words } from './columns';
import { samples } from './samples';
import { files } from './system';
import { laboratories } from './tenants';
import { users } from './users';

/** How a laboratory heads and signs its reports. A change is a new row, so that old reports keep theirs. */
export const letterheads = pgTable(
  'letterheads',
  {
    id: id(),
    laboratoryId: idOf(() => laboratories.id),
    revision: integer().notNull(),
    name: text().notNull(),
    address: prose(),
    accreditation: prose(),
    signatory: prose(),
    signatoryTitle: prose(),
    note: prose(),
    logoId: uuid().references(() => files.id),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.laboratoryId, table.revision)],
);

/**
 * One version of one stage of a sample's result. It is a draft until `publishedAt` is set, and is
 * never changed afterwards: a correction is the next revision.
 */
export const revisions = pgTable(
  'revisions',
  {
    id: id(),
    sampleId: idOf(() => samples.id),
    stage: text({ enum: RESULT_STAGES }).notNull(),
    number: integer().notNull(),
    /** How often the stage has been saved, so that a save from a stale screen can be refused. */
    saves: integer().notNull().default(0),
    /** Why an earlier revision is being corrected. */
    reason: prose(),
    texture: prose(),
    comment: prose(),
    /** The users who have changed its values. */
    enteredBy: words(),
    letterheadId: uuid().references(() => letterheads.id),
    publishedAt: instant(),
    publishedBy: uuid().references(() => users.id),
    /** As it was then, so that renaming a user changes no issued report. */
    publisherName: prose(),
    /** It is published, and its farm is still to be told. */
    isUnannounced: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('revisions_stage', table.stage, RESULT_STAGES),
    unique().on(table.sampleId, table.stage, table.number),
    uniqueIndex('revisions_one_draft')
      .on(table.sampleId, table.stage)
      .where(sql`${table.publishedAt} is null`),
    index('revisions_unannounced')
      .on(table.publishedBy)
      .where(sql`${table.isUnannounced}`),
  ],
);

const revisionId = () => partOf(() => revisions.id);

const imageId = () => uuid().references(() => files.id);

export const isolates = pgTable(
  'isolates',
  {
    id: id(),
    revisionId: revisionId(),
    position: integer().notNull(),
    name: text().notNull(),
    imageId: imageId(),
  },
  (table) => [unique().on(table.revisionId, table.position), index().on(table.imageId)],
);

export const confrontations = pgTable(
  'confrontations',
  {
    isolateId: partOf(() => isolates.id),
    position: integer().notNull(),
    name: text().notNull(),
    /** Percent. Negative when the isolate grew better beside the antagonist. */
    inhibition: doublePrecision(),
    bioControl: prose(),
    imageId: imageId(),
  },
  (table) => [
    primaryKey({ columns: [table.isolateId, table.position] }),
    index().on(table.imageId),
  ],
);

/** Plate tests: solubilisation, siderophores and cellulose. */
export const assays = pgTable(
  'assays',
  {
    revisionId: revisionId(),
    kind: text({ enum: ASSAY_KINDS }).notNull(),
    position: integer().notNull(),
    name: text().notNull(),
    isControl: boolean().notNull().default(false),
    value: doublePrecision(),
    imageId: imageId(),
  },
  (table) => [
    primaryKey({ columns: [table.revisionId, table.kind, table.position] }),
    index().on(table.imageId),
  ],
);

/** Indole-3-acetic acid made by one strain: ppm against hours. */
export const aiaSeries = pgTable(
  'aia_series',
  {
    revisionId: revisionId(),
    position: integer().notNull(),
    name: text().notNull(),
    moType: text({ enum: STRAIN_TYPES }).notNull(),
    isControl: boolean().notNull().default(false),
    points: jsonb().$type<{ time: number; ppm: number }[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.revisionId, table.position] })],
);
