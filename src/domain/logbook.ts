import { BRAND } from './brand';

export const LOG_SUBJECTS = [
  'Problem detected',
  'Product application',
  `${BRAND} product application`,
  'Vegetative development',
  'Other',
] as const;
export type LogSubject = (typeof LOG_SUBJECTS)[number];
