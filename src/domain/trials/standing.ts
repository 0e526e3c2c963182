import type { CalendarDate } from '../dates';
import type { Application } from '../applications';
import type { Concern, Figures, Trial } from './model';
import type { Yields } from './worth';

/** How a trial stood on one day. A completed project stores this, so its shape is stored data. */
export interface Standing extends Trial, Figures {
  from: CalendarDate;
  /** Null while the trial has no end. */
  to: CalendarDate | null;
  concerns: Concern[];
  applications: Application[];
  /** How many of its samples have no result yet. */
  waiting: number;
  yields: Yields | null;
}
