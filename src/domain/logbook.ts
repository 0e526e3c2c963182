import type { Applied } from './applications';
import { BRAND } from './brand';

export const LOG_SUBJECTS = [
  'Problem detected',
  'Product application',
  `${BRAND} product application`,
  'Vegetative development',
  'Other',
] as const;
export type LogSubject = (typeof LOG_SUBJECTS)[number];

export function isApplicationSubject(subject: LogSubject | ''): boolean {
  return subject === 'Product application' || subject === `${BRAND} product application`;
}

/** What an entry keeps of the product that was given with it. */
export function appliedIn(subject: LogSubject, given: Partial<Applied> = {}): Applied | undefined {
  const { product, dose = null, composition = null } = given;
  if (!product || !isApplicationSubject(subject)) return undefined;
  return { product, dose, composition: dose ? composition : null };
}

export const LOG_TYPES = ['CLIENT', 'PROSPECT'] as const;
export type LogType = (typeof LOG_TYPES)[number];

export const MAX_LOG_PHOTOS = 30;

/** One change to an entry: who made it, and what the entry said before. */
export interface LogEdit {
  by: string;
  at: string;
  /** Null where only the audit trail knew of the change. */
  before: {
    subject: LogSubject;
    date: string;
    description: string;
    areaName: string | null;
    photoCount: number;
    applied?: Applied;
  } | null;
}

interface Entry extends Omit<NonNullable<LogEdit['before']>, 'photoCount'> {
  soilArea: string | null;
  photographicEvidence: readonly { urlImg: string }[];
  edits?: LogEdit[];
}

function contentOf(entry: Entry): string {
  const { subject, date, description, soilArea, photographicEvidence, applied } = entry;
  const dosed = [applied?.product, applied?.dose, applied?.composition];
  const photos = photographicEvidence.map(({ urlImg }) => urlImg);
  return JSON.stringify([subject, date, description, soilArea, photos, dosed]);
}

/** An entry's edits once `old` has been saved as `saved`. A save that changes nothing adds none. */
export function editsAfter(old: Entry, saved: Entry, by: string, at: Date): LogEdit[] {
  const { subject, date, description, areaName, photographicEvidence, applied, edits = [] } = old;
  if (contentOf(old) === contentOf(saved)) return edits;
  const photoCount = photographicEvidence.length;
  const before = { subject, date, description, areaName, photoCount, applied };
  return [...edits, { by, at: at.toISOString(), before }];
}
