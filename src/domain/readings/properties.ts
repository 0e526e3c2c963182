import type { Material, Range } from './reading';
import { convert } from './units';

export type PropertyGroup =
  'acidity' | 'organic' | 'macro' | 'micro' | 'exchange' | 'texture' | 'other';

interface Property {
  group: PropertyGroup;
  /** Offered when a laboratory adds the test. It is never assumed of a file. */
  unit: string;
  /** The same for plant tissue, where the test is done on it. */
  tissueUnit?: string;
  /** The end of a scale that has no unit. */
  max?: number;
}

/** The built-in soil and tissue tests, in the order in which they are shown. */
const PROPERTIES = {
  ph: { group: 'acidity', unit: '', max: 14 },
  bufferPh: { group: 'acidity', unit: '', max: 14 },
  acidity: { group: 'acidity', unit: 'cmolc/kg' },
  al: { group: 'acidity', unit: 'cmolc/kg', tissueUnit: 'mg/kg' },
  ec: { group: 'acidity', unit: 'dS/m' },
  organicMatter: { group: 'organic', unit: '%' },
  organicCarbon: { group: 'organic', unit: '%' },
  labileCarbon: { group: 'organic', unit: 'mg/kg' },
  n: { group: 'macro', unit: '%', tissueUnit: '%' },
  no3: { group: 'macro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  nh4: { group: 'macro', unit: 'mg/kg' },
  p: { group: 'macro', unit: 'mg/kg', tissueUnit: '%' },
  k: { group: 'macro', unit: 'mg/kg', tissueUnit: '%' },
  ca: { group: 'macro', unit: 'mg/kg', tissueUnit: '%' },
  mg: { group: 'macro', unit: 'mg/kg', tissueUnit: '%' },
  s: { group: 'macro', unit: 'mg/kg', tissueUnit: '%' },
  b: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  cu: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  fe: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  mn: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  zn: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  mo: { group: 'micro', unit: 'mg/kg', tissueUnit: 'mg/kg' },
  cl: { group: 'micro', unit: 'mg/kg', tissueUnit: '%' },
  cec: { group: 'exchange', unit: 'cmolc/kg' },
  baseSaturation: { group: 'exchange', unit: '%' },
  na: { group: 'exchange', unit: 'mg/kg', tissueUnit: '%' },
  sand: { group: 'texture', unit: '%' },
  silt: { group: 'texture', unit: '%' },
  clay: { group: 'texture', unit: '%' },
} satisfies Record<string, Property>;

export type PropertyCode = keyof typeof PROPERTIES;
export const PROPERTY_CODES = Object.keys(PROPERTIES) as PropertyCode[];

export function isPropertyCode(test: string): test is PropertyCode {
  return Object.hasOwn(PROPERTIES, test);
}

/** What is known of a property. One that a laboratory added is in the group `other`. */
export function propertyOf(test: string): Property {
  return isPropertyCode(test) ? PROPERTIES[test] : { group: 'other', unit: '' };
}

/** Null when the test is not done on that material. */
export function usualUnit(code: PropertyCode, material: Material): string | null {
  const { unit, tissueUnit = null } = propertyOf(code);
  return material === 'soil' ? unit : tissueUnit;
}

/** The most that a value can be. Base saturation alone passes 100 %, in calcareous soils. */
export function greatestValue(test: string, unit = ''): number {
  const whole = convert(test === 'baseSaturation' ? 500 : 100, '%', unit);
  return whole ?? propertyOf(test).max ?? 1e15;
}

/** What a new laboratory starts with. Every other test and range is its own to set. */
export const STARTING_PROPERTIES: ({ test: PropertyCode } & Range)[] = [
  { test: 'ph', low: 6, high: 7 },
  { test: 'organicMatter', low: 1, high: null },
  { test: 'labileCarbon', low: null, high: null },
];
