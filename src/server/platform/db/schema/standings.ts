/** Copies of what the readings say today, for lists and maps to filter and sort in SQL. */
import { sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { CHANGES, LEVELS, OUTCOMES, TEST_KINDS } from '../../../../domain/readings/reading';
import { instant } from './columns';

/** The reading that leads some series of an area, and the one among them that rises. */
const standingColumns = () => ({
  areaId: uuid().notNull(),
  organizationId: uuid().notNull(),
  readingId: uuid().notNull(),
  takenAt: instant().notNull(),
  publishedAt: instant().notNull(),
  isHistory: boolean().notNull(),
  level: text({ enum: LEVELS }),
  change: text({ enum: CHANGES }),
  /** What lists are ordered by. */
  urgency: smallint().notNull(),
  trendReadingId: uuid().notNull(),
  trend: text({ enum: CHANGES }),
  trendUrgency: smallint().notNull(),
});

/** Where each series stands. Every change of a series renews it. */
export const latestReadings = pgTable(
  'latest_readings',
  {
    ...standingColumns(),
    series: text().notNull(),
    test: text().notNull(),
    testKey: text().notNull(),
    kind: text({ enum: TEST_KINDS }).notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    /** It speaks for its test in its area, over the other methods and depths. */
    leads: boolean().notNull(),
    /** What it was sampled under. Null for imported history, which is nobody's peer. */
    crop: text(),
    /** In the smallest unit of its quantity, so that amounts compare in SQL. */
    amount: doublePrecision(),
    amountUnit: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.areaId, table.series] }),
    index().on(table.organizationId, table.testKey),
    // It holds all that a view of one test needs, in the views' order, so that they read no rows.
    index('latest_readings_of_test')
      .on(
        table.testKey,
        table.urgency.desc().nullsFirst(),
        table.takenAt.desc().nullsFirst(),
        table.areaId,
        table.organizationId,
        table.level,
        table.trend,
        table.isHistory,
        table.change,
        table.readingId,
        table.trendReadingId,
        table.trendUrgency,
        table.publishedAt,
      )
      .where(sql`${table.leads}`),
    index('latest_readings_peers')
      .on(table.crop, table.series)
      .where(sql`${table.crop} is not null`),
  ],
);

/** Each area's worst current threat. An area that has only other tests has its newest reading. */
export const areaStandings = pgTable('area_standings', standingColumns(), (table) => [
  primaryKey({ columns: [table.areaId] }),
  index().on(table.organizationId),
  index().on(table.urgency, table.takenAt),
]);
