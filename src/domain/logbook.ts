import { BRAND } from './brand';

export const LOG_SUBJECTS = [
  'Problem detected',
  'Product application',
  `${BRAND} product application`,
  'Vegetative development',
  'Other',
] as const;
export type LogSubject = (typeof LOG_SUBJECTS)[number];

export const LOG_TYPES = ['CLIENT', 'PROSPECT'] as const;
export type LogType = (typeof LOG_TYPES)[number];

export const MAX_LOG_PHOTOS = 30;
