import type { CalendarDate } from '../../domain/dates';
import type { Layout, LayoutChoice, Mapping, Problem } from '../../domain/imports';
import type { Depth } from '../../domain/readings/depth';
import type { Outcome, Qualifier, Test } from '../../domain/readings/reading';
import type { AssayKind, ResultStage } from '../../domain/results';
import type { Well } from '../../domain/runs/wells';
import type { AIA_TYPES } from '../../domain/valuation';

export const MEASUREMENT_ROLES = [
  'sample',
  'client',
  'field',
  'date',
  'year',
  'depth',
  'depthTop',
  'depthBottom',
  'x',
  'y',
  'material',
  'texture',
  'target',
  'cq',
  'concentration',
  'unit',
  'comment',
] as const;
/** What only a table with a row for each test has. */
export const LONG_ROLES = ['test', 'method', 'qualifier', 'value'] as const;
/** What only an instrument's export has. */
export const WELL_ROLES = [
  'well',
  'dye',
  'task',
  'omit',
  'include',
  'amplification',
  'quantity',
] as const;
export const VALUATION_ROLES = [
  'sample',
  'client',
  'field',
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
  typeof MEASUREMENT_ROLES | typeof LONG_ROLES | typeof WELL_ROLES | typeof VALUATION_ROLES
)[number];

export type KnownTest = Pick<Test, 'test' | 'kind' | 'method' | 'unit'>;

export interface ResultOptions extends LayoutChoice {
  /** The tests to recognise besides the built-in ones. */
  catalogue?: KnownTest[];
  /** Roles that the import has no use for. Their columns are left out, and nothing is asked of them. */
  without?: readonly ResultRole[];
  /** A plate's layout can say what is in its wells, so they need no names. */
  mayHaveLayout?: boolean;
  /** Refuses an organism's second row in a sheet that is no run, where nothing checks replicates. */
  isOneEach?: boolean;
}

/** One test's outcome for one sample, as the file reports it. */
export interface TestValue extends Pick<Test, 'test' | 'kind' | 'method' | 'material'> {
  /** Null while nobody has stated it, and empty for a test that has none. */
  unit: string | null;
  outcome: Outcome;
  value: number | null;
  digits: string;
  qualifier: Qualifier | null;
  cq: number | null;
  /** The label of its column. */
  column: string;
}

/** A column that has no role, or one test of a long table, and how it is read. */
export interface TestColumn extends Pick<TestValue, 'kind' | 'method' | 'material' | 'unit'> {
  key: string;
  label: string;
  /** Its first few cells. */
  examples: string[];
  /** Null when it is left out. */
  test: string | null;
  /** It holds an organism's Cq rather than its amount. */
  isCq: boolean;
  /** The likeliest answer to its question: a test where it has none, or else a unit. */
  likely: string | null;
}

export const DEPTH_UNITS = ['cm', 'in', 'm'] as const;

/**
 * What a file leaves in doubt. Answers go in the choice's `mapping`: a column's under `answerKey`,
 * and the whole sheet's under the reason itself.
 */
export interface Question {
  /** The column's key and its label. */
  key: string;
  column: string;
  reason: 'test' | 'unit' | 'same_test' | 'material' | 'date_order' | 'depth_unit' | 'grid';
}

/** The answer for a count or an index that has no unit. */
export const NO_UNIT = 'none';

/** A test of '' leaves the column out. */
export const answerKey = (about: 'test' | 'method' | 'unit', key: string): string =>
  `${about}:${key}`;

/** Each is empty or null where the file does not say, or its question is open. */
export interface Origin {
  client: string;
  field: string;
  date: CalendarDate | null;
  /** From a column of years, for a row that has no date. */
  year?: string;
  depth: Depth | null;
  /** In the file's own grid. */
  position: [x: number, y: number] | null;
}

/** One well, or one row about an organism. */
export interface Reading {
  target: string | null;
  /** What tells the assays apart where the targets were not named. */
  dye: string | null;
  well: string | null;
  detected: boolean;
  /** The instrument could not call the well, so it is neither found nor absent. */
  isInconclusive?: true;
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

export interface SampleResult extends Origin {
  id: string;
  /** Its first row. Modus files have none. */
  line?: number;
  /** What its wells are called, which no other sample's are. */
  wellName?: string;
  /** A kit code in any of its columns. */
  kit: string | null;
  location: { lat: number; lng: number } | null;
  values: TestValue[];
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
    | 'other_materials'
    | 'other_sheets'
    | 'summary_rows';
  count: number;
}

export interface Results {
  stage: ResultStage;
  samples: SampleResult[];
  /** Only an instrument's export has them. Its samples' readings are then not to be saved as they are. */
  wells?: Well[];
  /** Null for a Modus file, which has no columns to choose. */
  layout: Layout<ResultRole> | null;
  /** Names the layout, for remembering its answers. */
  signature: string;
  /** Those that were given or remembered. */
  answers: Mapping;
  columns: TestColumn[];
  /** The labels of the columns that are left out. */
  unread: string[];
  questions: Question[];
  /** With any of these, nothing is to be saved. */
  problems: Problem[];
  remarks: Remark[];
}

export function blankSample(
  id: string,
  kit: string | null,
  line: number,
  origin: Origin,
): SampleResult {
  const nothing = { values: [], texture: '', comment: '', readings: [], tests: [] };
  return { id, line, kit, ...origin, location: null, ...nothing };
}

export function remarksOf(counts: Partial<Record<Remark['about'], number>>): Remark[] {
  const entries = Object.entries(counts) as [Remark['about'], number][];
  return entries.flatMap(([about, count]) => (count > 0 ? { about, count } : []));
}
