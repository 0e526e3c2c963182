import {
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import {
  PROJECT_STATUSES,
  PROJECT_TYPES,
  PROJECT_VARIANTS,
  type RoundPlan,
} from '../../../../domain/projects';
import { COMPOSITIONS, PHENOLOGICAL_STAGES } from '../../../../domain/samples';
import type { Standing } from '../../../../domain/trials/standing';
import { areas } from './areas';
import { createdAt, day, id, idOf, instant, oneOf, partOf, prose } from './columns';
import { organizationId, userId, users } from './users';

export const projects = pgTable(
  'projects',
  {
    id: id(),
    organizationId: organizationId(),
    metagenomicId: text().notNull().unique(),
    name: text().notNull(),
    search: text().notNull(),
    status: text({ enum: PROJECT_STATUSES }).notNull(),
    type: text({ enum: PROJECT_TYPES }).notNull(),
    variant: text({ enum: PROJECT_VARIANTS }).notNull(),
    description: prose(),
    objective: prose(),
    farmDescription: prose(),
    country: prose(),
    crop: text().notNull(),
    phenologicalStage: text({ enum: PHENOLOGICAL_STAGES }),
    mainContrastName: prose(),
    secondaryContrastName: prose(),
    responsibleId: uuid().references(() => users.id),
    commercialLaunchDate: day(),
    samplingStartDate: day(),
    endDate: day(),
    roundPlan: jsonb().$type<RoundPlan>(),
    /** Of a tonne of the crop, and of treating a hectare. */
    cropPrice: doublePrecision(),
    cost: doublePrecision(),
    currency: text().notNull().default('MXN'),
    revision: integer().notNull().default(1),
    createdBy: userId(),
    createdAt: createdAt(),
  },
  (table) => [
    oneOf('projects_status', table.status, PROJECT_STATUSES),
    index().on(table.organizationId, table.createdAt),
  ],
);

const projectId = () => partOf(() => projects.id);

/** The key keeps a zone out of both contrasts at once. */
export const projectZones = pgTable(
  'project_zones',
  {
    projectId: projectId(),
    areaId: idOf(() => areas.id),
    contrast: text({ enum: ['main', 'secondary'] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.areaId] }), index().on(table.areaId)],
);

export const projectProducts = pgTable(
  'project_products',
  {
    /** The caller's own, and unique only within its project. */
    id: uuid().notNull().defaultRandom(),
    projectId: projectId(),
    name: text().notNull(),
    dose: doublePrecision().notNull(),
    composition: text({ enum: COMPOSITIONS }).notNull(),
    activeIngredient: text().notNull(),
    target: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.id] })],
);

/** A completed project's figures with all that they rest on, which nothing changes afterwards. */
export const projectOutcomes = pgTable('project_outcomes', {
  projectId: projectId().primaryKey(),
  frozenAt: instant().notNull(),
  standing: jsonb().$type<Standing>().notNull(),
});
