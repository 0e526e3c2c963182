import { sql, type SQL } from 'drizzle-orm';
import {
  check,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { AREA_STATUSES, AREA_TYPES } from '../../../../domain/areas';
import { BRAND } from '../../../../domain/brand';
import {
  IRRIGATIONS,
  PROPAGATIONS,
  SHADES,
  YIELD_UNITS,
  type DetectedIssues,
  type InputsOnCrop,
  type Practice,
} from '../../../../domain/crop-cycles';
import { LAND_USES } from '../../../../domain/land-uses';
import type { MultiPolygon } from '../../../../domain/geometry/boundary';
import type { LatLng } from '../../../../domain/geometry/point';
import { LOG_SUBJECTS, LOG_TYPES, type LogEdit } from '../../../../domain/logbook';
import {
  createdAt,
  day,
  id,
  idOf,
  instant,
  oneOf,
  partOf,
  prose,
  sortKeyOf,
  trigrams,
  words,
} from './columns';
import { files } from './system';
import { organizationId, userId, users } from './users';

const points = () => jsonb().$type<LatLng[]>().notNull().default([]);

export const areas = pgTable(
  'areas',
  {
    id: id(),
    organizationId: organizationId(),
    name: text().notNull(),
    search: text().notNull(),
    sortKey: text().generatedAlwaysAs((): SQL => sortKeyOf(areas.search)),
    status: text({ enum: AREA_STATUSES }).notNull(),
    /** The status to go back to from LAYOUT, IN_PROGRESS or INACCESSIBLE. */
    previousStatus: text({ enum: AREA_STATUSES }),
    /** Why the area is inaccessible. */
    statusReason: prose(),
    areaType: text({ enum: AREA_TYPES }).notNull().default(BRAND),
    polygon: points(),
    geometry: jsonb().$type<MultiPolygon>(),
    location: jsonb().$type<LatLng>(),
    hectares: doublePrecision().notNull(),
    /** Changes with each redraw, so that one which started from another outline is noticed. */
    outlineVersion: text(),
    targetLocations: points(),
    landUse: text({ enum: LAND_USES }),
    irrigation: text({ enum: IRRIGATIONS }),
    /** 1: the last kit code offered for this area was taken; 2: it was not valid. */
    kitError: integer(),
    assignedTo: uuid().references(() => users.id),
    /** When it was last given to a sampler. Null for those assigned before this was kept. */
    assignedAt: instant(),
    /** The day on which its sampler is to sample it. */
    plannedFor: day(),
    /** Of an imported shape, so that importing it again adds nothing. */
    fingerprint: text(),
    archivedAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('areas_status', table.status, AREA_STATUSES),
    index('areas_list').on(table.organizationId, table.sortKey, table.id),
    index('areas_search').using('gin', trigrams(table.search)),
    unique().on(table.organizationId, table.fingerprint),
    index('areas_place').on(table.organizationId, table.location),
    index('areas_land')
      .on(table.organizationId, table.hectares)
      .where(sql`${table.archivedAt} is null`),
    index('areas_assigned')
      .on(table.assignedTo)
      .where(sql`${table.assignedTo} is not null`),
    index('areas_without_crop')
      .on(table.id)
      .where(sql`${table.landUse} is distinct from 'cropLand'`),
    index('areas_archived')
      .on(table.id)
      .where(sql`${table.archivedAt} is not null`),
  ],
);

/** The outlines that redrawing has replaced. */
export const earlierOutlines = pgTable(
  'earlier_outlines',
  {
    id: id(),
    areaId: partOf(() => areas.id),
    polygon: points(),
    geometry: jsonb().$type<MultiPolygon>(),
    location: jsonb().$type<LatLng>(),
    hectares: doublePrecision().notNull(),
    /** Both are null for an outline that was recovered from its file. */
    replacedAt: instant(),
    replacedBy: uuid().references(() => users.id),
  },
  (table) => [index().on(table.areaId)],
);

export const cropCycles = pgTable(
  'crop_cycles',
  {
    id: id(),
    areaId: partOf(() => areas.id),
    /** 1 for an area's first cycle. The highest is the current one. */
    number: integer().notNull(),
    crop: text().notNull(),
    variety: prose(),
    plantDate: day().notNull(),
    harvestDate: day().notNull(),
    irrigation: text({ enum: IRRIGATIONS }),
    shade: text({ enum: SHADES }),
    propagation: text({ enum: PROPAGATIONS }),
    overview: prose(),
    successDefinition: prose(),
    issueDescription: prose(),
    issueArea: points(),
    lastCrop: prose(),
    lastVariety: prose(),
    practices: words<Practice>(),
    otherPractice: prose(),
    inputs: jsonb().$type<InputsOnCrop>().notNull().default({}),
    detectedIssues: jsonb().$type<DetectedIssues>().notNull().default({}),
    tonnageYield: doublePrecision(),
    yieldUnit: text({ enum: YIELD_UNITS }),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.areaId, table.number),
    index('crop_cycles_of_crop').on(table.crop, table.areaId, table.number),
    check('crop_cycles_dates', sql`${table.harvestDate} >= ${table.plantDate}`),
  ],
);

export const logEntries = pgTable(
  'log_entries',
  {
    id: id(),
    organizationId: organizationId(),
    areaId: uuid().references(() => areas.id, { onDelete: 'set null' }),
    /** What the organisation was when the entry was written. */
    type: text({ enum: LOG_TYPES }).notNull().default('CLIENT'),
    subject: text({ enum: LOG_SUBJECTS }).notNull(),
    date: day().notNull(),
    description: text().notNull(),
    authorId: userId(),
    edits: jsonb().$type<LogEdit[]>().notNull().default([]),
    revision: integer().notNull().default(1),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.organizationId, table.date), index().on(table.areaId, table.date)],
);

export const logPhotos = pgTable(
  'log_photos',
  {
    entryId: partOf(() => logEntries.id),
    position: integer().notNull(),
    fileId: idOf(() => files.id),
    location: jsonb().$type<LatLng>(),
    takenAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.entryId, table.position] }), index().on(table.fileId)],
);
