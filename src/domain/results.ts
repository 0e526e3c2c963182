import { fold } from './text';

export const RESULT_STAGES = ['measure', 'valuation'] as const;
export type ResultStage = (typeof RESULT_STAGES)[number];

export const ORGANISM_TYPES = ['bacteria', 'fungi', 'nematode'] as const;
export type OrganismType = (typeof ORGANISM_TYPES)[number];

export const ORGANISM_GROUPS = ['threats', 'beneficials', 'notDetecteds'] as const;
export type OrganismGroup = (typeof ORGANISM_GROUPS)[number];

export const ASSAY_KINDS = ['phosphorus', 'potasium', 'siderophores', 'cellulolytic'] as const;
export type AssayKind = (typeof ASSAY_KINDS)[number];

/** Marks a value as a limit of the method rather than a measurement. */
export const QUALIFIERS = ['<', '>'] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

export const LEVELS = ['low', 'medium', 'high'] as const;
export type Level = (typeof LEVELS)[number];

export const SOIL_TESTS = ['ph', 'organicMaterial', 'labileCarbon'] as const;
export type SoilTest = (typeof SOIL_TESTS)[number];

export const SOIL_TEST_LIMITS: Record<SoilTest, { min: number; max: number; unit: string }> = {
  ph: { min: 0, max: 14, unit: '' },
  organicMaterial: { min: 0, max: 100, unit: '%' },
  labileCarbon: { min: 0, max: 100_000, unit: 'mg/kg' },
};

/** Below `low` a value reads as low, and above `high` as high. Either may be absent. */
export interface Range {
  low: number | null;
  high: number | null;
}

/** What a laboratory starts with. Every other range is the laboratory's own to set. */
export const DEFAULT_SOIL_RANGES: Partial<Record<SoilTest, Range>> = {
  ph: { low: 6, high: 7 },
  organicMaterial: { low: 1, high: null },
};

/** Where a value falls in a range. A limit such as `<2` that straddles a threshold has no level. */
export function levelIn(range: Range, value: number, qualifier?: Qualifier | null): Level | null {
  const { low, high } = range;
  if (low === null && high === null) return null;
  if (qualifier === '<') return low !== null && value <= low ? 'low' : null;
  if (qualifier === '>') return high !== null && value >= high ? 'high' : null;
  if (low !== null && value < low) return 'low';
  return high !== null && value > high ? 'high' : 'medium';
}

const LEVEL_WORDS: Record<Level, RegExp> = {
  low: /^(low|baj[oa]|baix[oa])$/,
  medium: /^(medium|moderate|medi[oa]|moderad[oa])$/,
  high: /^(high|alt[oa])$/,
};

/** The level that a laboratory's interpretation names, in any of our languages, if it names one. */
export function levelOf(interpretation: string | null | undefined): Level | null {
  const word = fold(interpretation ?? '');
  return LEVELS.find((level) => LEVEL_WORDS[level].test(word)) ?? null;
}

/** Splits a typed `<0.23` into its qualifier and its number. */
export function splitQualifier(typed: string): { qualifier: Qualifier | null; rest: string } {
  const text = typed.trim();
  const qualifier = QUALIFIERS.find((sign) => text.startsWith(sign)) ?? null;
  return { qualifier, rest: qualifier ? text.slice(1) : text };
}
