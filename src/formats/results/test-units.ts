import { isPropertyCode, type PropertyCode } from '../../domain/readings/properties';
import { convert, UNITS } from '../../domain/readings/units';

const AMOUNT = ['mg/kg', 'mg/dm³'];
const CHARGE = ['cmolc/kg', 'cmolc/dm³'];
const NUTRIENT = [...AMOUNT, 'lb/ac', 'kg/ha'];
const ION = [...NUTRIENT, ...CHARGE];

/** One unit of each quantity that a test can be, where that is not a plain nutrient's. */
const QUANTITIES: Partial<Record<PropertyCode, string[]>> = {
  ph: [],
  bufferPh: [],
  ec: ['dS/m'],
  acidity: CHARGE,
  cec: CHARGE,
  organicMatter: AMOUNT,
  organicCarbon: AMOUNT,
  labileCarbon: AMOUNT,
  sand: ['%'],
  silt: ['%'],
  clay: ['%'],
  ...Object.fromEntries(['k', 'ca', 'mg', 'na', 'al', 'cl', 'no3', 'nh4'].map((ion) => [ion, ION])),
};

/** Logarithms and multiples of a unit, whose numbers would be judged as plain amounts. */
export const SCALED = /\b(log|ln)|[x×*] ?10|10 ?(\^|[²³⁴-⁹])|\b(miles|thousands|mill?i[oó]n)/i;

export const hasNoUnit = (test: string): boolean => test === 'ph' || test === 'bufferPh';

/** Whether a test can be in a unit. `S` in cmolc/dm³ is the sum of bases, and no sulphur. */
export function canBeIn(test: string, unit: string): boolean {
  if (!isPropertyCode(test)) return !SCALED.test(unit);
  if (test === 'baseSaturation') return unit === '%';
  return (QUANTITIES[test] ?? NUTRIENT).some((one) => convert(1, unit, one) !== null);
}

/** The units to choose from, for a test whose file states none. */
export function unitsFor(test: string, isOrganism: boolean): string[] {
  if (!isOrganism) return UNITS.filter((unit) => canBeIn(test, unit));
  return UNITS.filter((unit) => !canBeIn('k', unit) && !canBeIn('ec', unit));
}
