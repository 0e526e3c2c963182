import type { Ability } from './abilities';
import { addDays, type CalendarDate } from './dates';

export const PROJECT_STATUSES = [
  'NEW',
  'PROCESSING',
  'IN_REVIEW',
  'IN_PROGRESS',
  'COMPLETED',
  'ACCEPTED',
] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

/** Where a project can go from each status, and who may take it there. */
export const PROJECT_MOVES: Record<ProjectStatus, Partial<Record<ProjectStatus, Ability>>> = {
  NEW: { PROCESSING: 'manageProjects' },
  PROCESSING: { NEW: 'manageProjects', IN_REVIEW: 'manageProjects' },
  IN_REVIEW: { NEW: 'approveProjects', IN_PROGRESS: 'approveProjects' },
  IN_PROGRESS: { COMPLETED: 'manageProjects' },
  COMPLETED: { ACCEPTED: 'signOffProjects' },
  ACCEPTED: {},
};

/** Who may delete a project in each status. One that the client has signed off stays. */
export const PROJECT_DELETERS: Partial<Record<ProjectStatus, Ability>> = {
  NEW: 'manageProjects',
  PROCESSING: 'manageProjects',
  IN_REVIEW: 'manageProjects',
  IN_PROGRESS: 'approveProjects',
  COMPLETED: 'approveProjects',
};

export const PROJECT_TYPES = [
  'MISS_TEST',
  'MISS_SETUP',
  'MISS_DISCOVERY',
  'PRODUCT_SETUP',
] as const;
export type ProjectType = (typeof PROJECT_TYPES)[number];

export const PROJECT_VARIANTS = ['CONTRAST', 'UNCONTRASTED', 'RASTER'] as const;
export type ProjectVariant = (typeof PROJECT_VARIANTS)[number];

export function variantsFor(type: ProjectType | ''): ProjectVariant[] {
  const isSetup = type === 'MISS_SETUP' || type === 'PRODUCT_SETUP';
  return PROJECT_VARIANTS.filter((variant) => variant !== 'RASTER' || !isSetup);
}

export const PRODUCT_NAME_MAX_LENGTH = 10;

/** Its figures are frozen from then on. */
export function isCompleted(status: ProjectStatus): boolean {
  return status === 'COMPLETED' || status === 'ACCEPTED';
}

export const MAX_ROUNDS = 24;

/** When a project's zones are to be sampled: a baseline, and then so many rounds. */
export interface RoundPlan {
  baselineDate: CalendarDate;
  rounds: number;
  everyWeeks: number;
}

/** The baseline's day, and then each round's. */
export function plannedDays({ baselineDate, rounds, everyWeeks }: RoundPlan): CalendarDate[] {
  return Array.from({ length: rounds + 1 }, (_, round) =>
    addDays(baselineDate, round * everyWeeks * 7),
  );
}
