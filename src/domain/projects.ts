export const PROJECT_STATUSES = [
  'NEW',
  'PROCESSING',
  'IN_REVIEW',
  'IN_PROGRESS',
  'COMPLETED',
  'ACCEPTED',
] as const;
export type ProjectStatus = (typeof PROJECT_STATUSES)[number];

export const PROJECT_TYPES = [
  'MISS_TEST',
  'MISS_SETUP',
  'MISS_DISCOVERY',
  'PRODUCT_SETUP',
] as const;
export type ProjectType = (typeof PROJECT_TYPES)[number];

export const PROJECT_VARIANTS = ['CONTRAST', 'UNCONTRASTED', 'RASTER'] as const;
export type ProjectVariant = (typeof PROJECT_VARIANTS)[number];
