import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { REQUEST_KINDS } from '../../../../domain/attention';
import { ROLES } from '../../../../domain/roles';
import { areas } from './areas';
import { createdAt, id, instant, partOf, prose } from './columns';
import { samples } from './samples';
import { distributors } from './tenants';
import { organizationId, userId } from './users';

/** A laboratory's result is a sample's, and imported history has only its area. */
const resultColumns = () => ({
  id: id(),
  organizationId: organizationId(),
  areaId: uuid().references(() => areas.id, { onDelete: 'cascade' }),
  sampleId: uuid().references(() => samples.id),
  createdAt: createdAt(),
});

/** An advisor's words on a result. They are never edited: a new text replaces the old one. */
export const recommendations = pgTable(
  'recommendations',
  {
    ...resultColumns(),
    /** When the result was sampled. */
    takenAt: instant().notNull(),
    /** The revision of the measurement that its author read. */
    revision: integer(),
    text: text().notNull(),
    authorId: userId(),
    /** As they were when they signed it. */
    authorName: text().notNull(),
    authorRole: text({ enum: ROLES }).notNull(),
    withdrawnAt: instant(),
  },
  (table) => [index().on(table.areaId, table.takenAt), index().on(table.sampleId)],
);

/** A grower's wish for advice or for a new sample. */
export const resultRequests = pgTable(
  'result_requests',
  {
    ...resultColumns(),
    kind: text({ enum: REQUEST_KINDS }).notNull(),
    askedBy: userId(),
    closedAt: instant(),
  },
  (table) => [
    index('result_requests_open')
      .on(table.areaId)
      .where(sql`${table.closedAt} is null`),
    index().on(table.sampleId),
  ],
);

/** A distributor's own wording, for its advisors to start from. */
export const adviceTexts = pgTable(
  'advice_texts',
  {
    id: id(),
    distributorId: partOf(() => distributors.id),
    title: text().notNull(),
    /** Empty for any organism, and likewise the crop. */
    test: prose(),
    crop: prose(),
    text: text().notNull(),
    revision: integer().notNull().default(1),
  },
  (table) => [index().on(table.distributorId)],
);
