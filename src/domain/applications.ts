import type { CalendarDate } from './dates';
import type { Composition } from './samples';

/** Where an application was entered, which is also where it is changed or removed. */
export const APPLICATION_ORIGINS = ['logbook', 'project', 'protocol'] as const;

/** What was applied. A logbook entry may say it only in its own words. */
export interface Applied {
  product: string;
  /** For a hectare: litres of a liquid, or kilograms of a solid. */
  dose: number | null;
  composition: Composition | null;
}

/** A product, a dose and a day on one or more areas. */
export interface Application extends Applied {
  _id: string;
  date: CalendarDate;
  /** It was entered ahead of its day, and nobody has said since that it was done. */
  isPlan: boolean;
  description: string;
  areaIds: string[];
  origin: (typeof APPLICATION_ORIGINS)[number];
  /** The logbook entry, the project or the protocol. */
  originId: string;
}

/** A date further ahead than this is a slip in the year, and no plan. */
export const MAX_PLAN_DAYS = 730;
