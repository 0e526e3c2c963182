import type { Layout, Problem } from '../../domain/imports';
import type { AssayKind, ResultStage } from '../../domain/results';
import type { SoilTest } from './soil-tests';
import type { Qualifier } from '../../domain/readings/reading';
import type { AIA_TYPES } from '../../domain/valuation';

export const MEASUREMENT_ROLES = [
  'sample',
  'ph',
  'organicMaterial',
  'labileCarbon',
  'texture',
  'target',
  'cq',
  'concentration',
  'unit',
  'comment',
] as const;
/** What only an instrument's export has. */
export const WELL_ROLES = ['well', 'dye', 'task', 'omit', 'amplification'] as const;
export const VALUATION_ROLES = [
  'sample',
  'test',
  'strain',
  'antagonist',
  'organismType',
  'hours',
  'value',
  'control',
  'bioControl',
  'comment',
] as const;
export type ResultRole = (
  typeof MEASUREMENT_ROLES | typeof WELL_ROLES | typeof VALUATION_ROLES
)[number];

export interface SoilValue {
  value: number;
  qualifier: Qualifier | null;
  unit: string;
  method: string;
}

/** One well, or one row about an organism. */
export interface Reading {
  target: string | null;
  /** What tells the assays apart where the targets were not named. */
  dye: string | null;
  well: string | null;
  detected: boolean;
  cq: number | null;
  concentration: number | null;
  qualifier: Qualifier | null;
  unit: string;
}

interface Trial {
  line: number;
  strain: string;
  value: number | null;
  isControl: boolean;
}

/** One row of a valuation. */
export type StrainTest =
  | (Trial & { kind: 'confrontation'; antagonist: string; bioControl: boolean | string })
  | (Trial & { kind: AssayKind })
  | (Trial & { kind: 'aia'; value: number; hours: number; type: (typeof AIA_TYPES)[number] });

export interface SampleResult {
  id: string;
  /** Its first row. Modus files have none. */
  line?: number;
  /** A kit code in any of its columns. */
  kit: string | null;
  soil: Partial<Record<SoilTest, SoilValue>>;
  texture: string;
  comment: string;
  readings: Reading[];
  tests: StrainTest[];
}

/** What was left out on purpose, which the user should know of. */
export interface Remark {
  about:
    | 'unnamed_wells'
    | 'omitted_wells'
    | 'amplified_controls'
    | 'named_controls'
    | 'other_depths'
    | 'other_sheets'
    | 'summary_rows';
  count: number;
}

export interface Results {
  stage: ResultStage;
  samples: SampleResult[];
  /** Null for a Modus file, which has no columns to choose. */
  layout: Layout<ResultRole> | null;
  /** With any of these, nothing is to be saved. */
  problems: Problem[];
  remarks: Remark[];
}

export function blankSample(id: string, kit: string | null, line?: number): SampleResult {
  return { id, line, kit, soil: {}, texture: '', comment: '', readings: [], tests: [] };
}

export function remarksOf(counts: Partial<Record<Remark['about'], number>>): Remark[] {
  const entries = Object.entries(counts) as [Remark['about'], number][];
  return entries.flatMap(([about, count]) => (count > 0 ? { about, count } : []));
}
