import { sql } from 'drizzle-orm';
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
import type { Boundary } from '../../../../domain/geometry/boundary';
import type { LatLng } from '../../../../domain/geometry/point';
import { KIT_TYPES } from '../../../../domain/kits';
import { SAMPLE_STATUSES } from '../../../../domain/sample-status';
import {
  ANALYSIS_TYPES,
  COMPOSITIONS,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
  SAMPLE_TYPES,
} from '../../../../domain/samples';
import { areas, cropCycles } from './areas';
import {
  createdAt,
  day,
  id,
  idOf,
  instant,
  oneOf,
  partOf,
  prose,
  words,
  foldedText,
  trigrams,
} from './columns';
import { kits, packages } from './kits';
import { projects } from './projects';
import { proposals } from './proposals';
import { files } from './system';
import { laboratories } from './tenants';
import { organizationId, userId, users } from './users';
import { visits } from './visits';

/** One client's samples of one analysis type, received together. People know it by its folio. */
export const analyses = pgTable(
  'analyses',
  {
    id: id(),
    folio: text().notNull().unique(),
    organizationId: organizationId(),
    laboratoryId: idOf(() => laboratories.id),
    type: text({ enum: ANALYSIS_TYPES }).notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.organizationId, table.createdAt), index().on(table.laboratoryId)],
);

export const shipments = pgTable(
  'shipments',
  {
    id: id(),
    organizationId: organizationId(),
    postalCode: text().notNull(),
    kitType: text({ enum: KIT_TYPES }).notNull(),
    createdBy: userId(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.organizationId, table.createdAt)],
);

export const samples = pgTable(
  'samples',
  {
    id: id(),
    organizationId: organizationId(),
    /** Null for a sample without geolocation. */
    areaId: uuid().references(() => areas.id),
    /** What its name adds to its area's: its part's label or, with no area, all of it. */
    fieldName: prose(),
    // Set on the bags of a visit.
    visitId: uuid().references(() => visits.id),
    part: integer(),
    partLocation: jsonb().$type<LatLng>(),
    status: text({ enum: SAMPLE_STATUSES }).notNull(),
    /** Why it was cancelled or rejected. */
    statusReason: prose(),
    tracingStatus: text({ enum: ANALYSIS_TYPES }).notNull().default('INITIAL'),
    sampleType: text({ enum: SAMPLE_TYPES }).notNull().default('CLASSIC'),
    vegetableType: text({ enum: PLANT_PARTS }),
    composition: text({ enum: COMPOSITIONS }),
    phenologicalStage: text({ enum: PHENOLOGICAL_STAGES }),
    notes: prose(),
    brandName: prose(),
    activeIngredient: prose(),
    usedFor: prose(),
    postalCode: prose(),
    isSickPlot: boolean().notNull().default(false),
    /** The bottom of its depth. With no top, it starts at the surface. */
    depthCm: doublePrecision(),
    depthTopCm: doublePrecision(),

    // What the sample was taken under. Later edits to the area or its cycle do not change these.
    boundary: jsonb().$type<Boundary & { hectares: number }>(),
    cropCycleId: uuid().references(() => cropCycles.id),
    crop: prose(),
    plantDate: day(),
    harvestDate: day(),

    /** Unique, which is what makes a kit single-use. */
    kitId: uuid()
      .unique()
      .references(() => kits.id),
    kitPhotoId: uuid().references(() => files.id),
    packageId: uuid().references(() => packages.id),
    /** The tests that were ordered at a laboratory's front desk, where there are no packages. */
    testIds: words(),
    matchPackage: boolean().notNull().default(false),
    laboratoryId: uuid().references(() => laboratories.id),
    shipmentId: uuid().references(() => shipments.id),
    analysisId: uuid().references(() => analyses.id),

    // Set on the rounds that an accepted treatment proposal or a project plans.
    proposalId: uuid().references(() => proposals.id),
    projectId: uuid().references(() => projects.id, { onDelete: 'set null' }),
    round: integer(),
    dueDate: day(),

    samplerId: uuid().references(() => users.id),
    startedAt: instant(),
    takenAt: instant(),
    finishedAt: instant(),
    receivedAt: instant(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (table) => [
    oneOf('samples_status', table.status, SAMPLE_STATUSES),
    // It holds all that a list is ordered by, so that a page is picked without reading the rows.
    index('samples_list').on(
      table.organizationId,
      table.createdAt,
      table.id,
      table.status,
      table.dueDate,
      table.startedAt,
    ),
    // Likewise for the latest sample of each area in a list.
    index('samples_of_area').on(
      table.areaId,
      table.createdAt,
      table.round,
      table.id,
      table.status,
      table.organizationId,
    ),
    index('samples_queue').on(table.laboratoryId, table.status, table.updatedAt),
    index('samples_planned')
      .on(table.organizationId, table.dueDate)
      .where(sql`${table.status} = 'NOT_STARTED'`),
    index('samples_rejected')
      .on(table.areaId)
      .where(sql`${table.status} = 'REJECTED'`),
    index().on(table.analysisId),
    index().on(table.shipmentId),
    index().on(table.proposalId),
    index()
      .on(table.projectId)
      .where(sql`${table.projectId} is not null`),
    index().on(table.kitPhotoId),
    index('samples_search')
      .using('gin', trigrams(foldedText(table.fieldName)))
      .where(sql`${table.fieldName} <> ''`),
    index()
      .on(table.visitId, table.part)
      .where(sql`${table.visitId} is not null`),
  ],
);

export const subsamples = pgTable(
  'subsamples',
  {
    id: id(),
    sampleId: partOf(() => samples.id),
    position: integer().notNull(),
    lat: doublePrecision().notNull(),
    lng: doublePrecision().notNull(),
    /** Metres, when the place came from the phone's position. */
    accuracy: doublePrecision(),
    description: prose(),
    symptoms: words(),
    photoId: uuid().references(() => files.id),
    takenAt: instant(),
  },
  (table) => [unique().on(table.sampleId, table.position), index().on(table.photoId)],
);
