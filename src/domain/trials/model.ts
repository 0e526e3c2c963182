/** A trial: a project or a protocol, seen as zones that are compared before and after a treatment. */
import type { CalendarDate } from '../dates';
import type { Depth } from '../readings/depth';
import type { Reading } from '../readings/reading';

export const SIDES = ['main', 'control'] as const;
export type Side = (typeof SIDES)[number];

/** A trial takes the samples from this many days before its start. */
export const LEAD_DAYS = 30;

export interface Zone {
  _id: string;
  name: string;
  side: Side;
}

export interface Measured extends Pick<Reading, 'test' | 'kind' | 'method' | 'material' | 'unit'> {
  series: string;
  depth: Depth | null;
}

/** One reading in one zone. */
export interface Observation
  extends Measured, Pick<Reading, 'outcome' | 'value' | 'digits' | 'qualifier'> {
  id: string;
  zone: string;
  day: CalendarDate;
  /** Null for imported history. */
  sample: string | null;
  /** Its folio, or where history says that it came from. */
  source: string;
}

/** All that a trial's figures are worked out from. */
export interface Trial {
  zones: Zone[];
  firstApplication: CalendarDate | null;
  observations: Observation[];
}

/** Organisms span powers of ten, so they change by a ratio. Any other test changes by a difference. */
export const SCALES = ['ratio', 'difference'] as const;
export type Scale = (typeof SCALES)[number];

export const NO_CHANGE: Record<Scale, number> = { ratio: 1, difference: 0 };

/** Why a zone has no change to give, and so is counted apart. */
export const APART = ['cleared', 'appeared', 'absent', 'unquantified', 'untested'] as const;
export type Apart = (typeof APART)[number];

export interface SideChange extends Record<Apart, number> {
  /** Those with an amount both at their baseline and in the round. */
  zones: number;
  change: number | null;
}

export interface RoundEffect extends Record<Side, SideChange> {
  date: CalendarDate;
  /** Main against control, on the test's scale. */
  ratio: number | null;
  /** The 95 % interval of `ratio` or, in a trial with no control, of the main side's change. */
  low: number | null;
  high: number | null;
}

interface ZoneLine {
  zone: string;
  /** At the baseline and in each of the trial's rounds. */
  amounts: (number | null)[];
  /** The indexes in `amounts` at which it was looked for and not detected. */
  notDetected: number[];
}

/** What a trial shows of one series. */
export interface Finding extends Measured {
  scale: Scale;
  /** Some of its amounts stand for a limit of the method. */
  usesLimits: boolean;
  lines: ZoneLine[];
  /** Those in which the test was done. */
  rounds: RoundEffect[];
}

export interface Figures {
  /** The baseline's day, and then each round's. */
  days: CalendarDate[];
  /** Threats, then beneficials, then the other tests. */
  findings: Finding[];
  /** Organisms that were looked for and never found. */
  neverFound: string[];
}

export const CONCERNS = [
  'noControl',
  'oneZone',
  'fewZones',
  'notSampled',
  'noBaseline',
  'lateBaseline',
  'missedRound',
  'mixedMethods',
  'mixedUnits',
  'controlTreated',
] as const;

/** Something that makes the answer less sure. `names` are zones or tests. */
export interface Concern {
  about: (typeof CONCERNS)[number];
  names: string[];
  date: CalendarDate | null;
}

export function hasControl({ zones }: Pick<Trial, 'zones'>): boolean {
  return zones.some(({ side }) => side === 'control');
}
