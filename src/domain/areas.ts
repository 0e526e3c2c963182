import { BRAND } from './brand';

export const AREA_STATUSES = [
  'NOT_ASSIGNED',
  'NOT_STARTED',
  'LAYOUT',
  'IN_PROGRESS',
  'VALIDATION_PENDING',
  'COMPLETED',
  'VALIDATED',
  'INACCESSIBLE',
  'NOT_VALID',
] as const;
export type AreaStatus = (typeof AREA_STATUSES)[number];

export const AREA_TYPES = [BRAND, 'EXPERIMENTAL'] as const;

export const AREA_FILL_OPACITY = 0.7;

const GREY = '#9aa39c';
const BLUE = '#4c9be8';
const ORANGE = '#f2913d';
const YELLOW = '#f2cf3d';
const GREEN = '#4cb86b';
const RED = '#e5534b';

/** Fixed rather than themed: they are drawn over imagery, which has no dark mode. */
export const AREA_COLOURS: Record<AreaStatus, string> = {
  NOT_ASSIGNED: GREY,
  NOT_STARTED: BLUE,
  LAYOUT: ORANGE,
  IN_PROGRESS: YELLOW,
  VALIDATION_PENDING: YELLOW,
  COMPLETED: GREEN,
  VALIDATED: GREEN,
  INACCESSIBLE: RED,
  NOT_VALID: RED,
};
