import { QUALIFIERS, type Qualifier } from '../../domain/readings/reading';

export const SOIL_TESTS = ['ph', 'organicMaterial', 'labileCarbon'] as const;
export type SoilTest = (typeof SOIL_TESTS)[number];

export const SOIL_TEST_LIMITS: Record<SoilTest, { min: number; max: number; unit: string }> = {
  ph: { min: 0, max: 14, unit: '' },
  organicMaterial: { min: 0, max: 100, unit: '%' },
  labileCarbon: { min: 0, max: 100_000, unit: 'mg/kg' },
};

/** Splits a typed `<0.23` into its qualifier and its number. */
export function splitQualifier(typed: string): { qualifier: Qualifier | null; rest: string } {
  const text = typed.trim();
  const qualifier = QUALIFIERS.find((sign) => text.startsWith(sign)) ?? null;
  return { qualifier, rest: qualifier ? text.slice(1) : text };
}
