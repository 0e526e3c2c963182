export const IMPORT_LIMITS = {
  megabytes: 64,
  unzippedMegabytes: 128,
  features: 25_000,
  vertices: 2_000_000,
  /** As many as fit in one request. */
  areaVertices: 35_000,
  areaRings: 2000,
  areaHectares: 1_000_000,
  xmlElements: 1_000_000,
  rows: 250_000,
  cells: 8_000_000,
  cellCharacters: 100_000,
  samples: 50_000,
  /** From one file, or in one call. A plate has 384 wells at most. */
  savedSamples: 400,
  clients: 5000,
} as const;

/** Why a whole file cannot be read. */
type FileCause =
  | 'empty_file'
  | 'file_too_large'
  | 'unzipped_too_large'
  | 'too_many_features'
  | 'too_many_vertices'
  | 'too_many_elements'
  | 'too_many_rows'
  | 'too_many_cells'
  | 'cell_too_long'
  | 'unknown_format'
  | 'other_format'
  | 'nested_archive'
  | 'locked_workbook'
  | 'damaged_file'
  | 'bad_json'
  | 'bad_xml'
  | 'open_quote'
  | 'no_boundaries'
  | 'grid_needed'
  | 'unknown_grid'
  | 'unplaced_grid'
  | 'curved_shapes'
  | 'no_results'
  | 'no_table'
  | 'no_rows'
  | 'no_codes'
  | 'no_places';

/** What is wrong with a column, a row or a cell. */
type CellCause =
  | 'no_sample_column'
  | 'no_value_column'
  | 'no_name_column'
  | 'no_sample_names'
  | 'not_a_date'
  | 'not_a_depth'
  | 'depth_without_top'
  | 'extra_cells'
  | 'missing_cells'
  | 'required'
  | 'too_long'
  | 'not_a_number'
  | 'ambiguous_number'
  | 'too_small'
  | 'too_large'
  | 'unknown_unit'
  | 'unknown_word'
  | 'conflict'
  | 'mixed_methods'
  | 'one_control'
  | 'not_an_email'
  | 'not_a_phone'
  | 'not_a_postal_code'
  | 'not_a_country'
  | 'scientific'
  | 'not_a_code'
  | 'ambiguous_code'
  | 'repeated';

export type Cause = FileCause | CellCause;

export interface Problem {
  cause: Cause;
  /** From 1, as an editor or a spreadsheet numbers it. */
  line?: number;
  column?: string;
  value?: string;
  limit?: number;
}

/** Thrown when nothing can be read from a file. */
export class FileError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

/** Refuses a file that has more of something than the limit. */
export function withinLimit(count: number, limit: number, cause: Cause): void {
  if (count > limit) throw new FileError({ cause, limit });
}

export function checkFileSize(bytes: number): void {
  withinLimit(bytes / 2 ** 20, IMPORT_LIMITS.megabytes, 'file_too_large');
}

export const SKIP_REASONS = [
  'point',
  'line',
  'no_geometry',
  'bad_coordinates',
  'out_of_range',
  'unplaced',
  'too_few_points',
  'no_area',
  'crossed',
  'overlapping',
  'too_intricate',
  'too_large',
  'exists',
  'redrawn',
] as const;
/** Why a feature of a boundary file does not become an area. */
export type SkipReason = (typeof SKIP_REASONS)[number];

/** For each thing that a reader looks for, the key of its column, or '' for none. */
export type Mapping<Role extends string = string> = Partial<Record<Role, string>>;

/** Where a reader found its table, and what it takes from each column. */
export interface Layout<Role extends string = string> {
  sheets: string[];
  sheet: string;
  headerLine: number;
  /** Rows that could be the header instead. */
  openingRows: { line: number; text: string }[];
  /** A key is the header without its case and accents, so it names the column in the next file too. */
  columns: { key: string; label: string }[];
  mapping: Mapping<Role>;
  /** The same for every file with these headers, in any order. */
  signature: string;
}

/** The user's corrections to a layout. */
export interface LayoutChoice {
  sheet?: string;
  headerLine?: number;
  mapping?: Mapping;
  /** Earlier mappings, by signature. */
  remembered?: Record<string, Mapping>;
}
