/** A property is anything measured that is not an organism: pH, phosphorus, clay. */
export const TEST_KINDS = ['property', 'threat', 'beneficial'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

export const ORGANISM_TYPES = [
  'bacteria',
  'fungi',
  'nematode',
  'oomycete',
  'protist',
  'virus',
] as const;
export type OrganismType = (typeof ORGANISM_TYPES)[number];

export const MATERIALS = ['soil', 'plant'] as const;
export type Material = (typeof MATERIALS)[number];

/** An `amount` may be a limit. `detected` has no amount. A test that was not done has no reading. */
export const OUTCOMES = ['amount', 'detected', 'notDetected', 'inconclusive'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Marks a value as a limit of the method rather than a measurement. */
export const QUALIFIERS = ['<', '>'] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

export const LEVELS = ['low', 'medium', 'high'] as const;
export type Level = (typeof LEVELS)[number];

/** Below `low` a value reads as low, and above `high` as high. Either may be absent. */
export interface Range {
  low: number | null;
  high: number | null;
}

/** What is measured, and how. */
export interface Test {
  /** A built-in property's code, or else a name. */
  test: string;
  kind: TestKind;
  organismType: OrganismType | null;
  /** The harm that a threat does, in the laboratory's words. */
  harm: string;
  method: string;
  material: Material;
  unit: string;
}

/** One test's outcome for one sample. Its range is in its own unit. */
export interface Reading extends Test, Range {
  outcome: Outcome;
  /** It was published as inconclusive because it waits for a retest. */
  isPending?: boolean;
  value: number | null;
  /** The value as it was reported, such as `6.20` or `3.2e5`. Empty when there is none. */
  digits: string;
  qualifier: Qualifier | null;
  cq: number | null;
  /** The level that somebody chose, or their own words. Empty when the level follows the range. */
  interpretation: string;
  level: Level | null;
}

export function isOrganism({ kind }: Pick<Test, 'kind'>): boolean {
  return kind !== 'property';
}

export function isFound({ outcome }: Pick<Reading, 'outcome'>): boolean {
  return outcome === 'amount' || outcome === 'detected';
}

/** Orders threats by how worrying they are. One with no level lies between low and medium. */
export function seriousness(reading: Pick<Reading, 'outcome' | 'level'>): number {
  if (!isFound(reading)) return -1;
  return reading.level ? LEVELS.indexOf(reading.level) : 0.5;
}

/** How a reading compares with the one before it. */
export const CHANGES = ['new', 'up', 'down', 'steady', 'cleared'] as const;
export type Change = (typeof CHANGES)[number];
