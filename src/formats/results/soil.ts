import type { Problem } from '../../domain/imports';
import { SOIL_TEST_LIMITS, type SoilTest } from './soil-tests';
import { fold } from '../../domain/text';
import { readAmount, type DecimalMark } from '../tables/numbers';
import type { Cell } from '../tables/table';
import type { SoilValue } from './model';

const UNITS: [unit: string, pattern: RegExp][] = [
  ['%', /%|\b(pct|percent|dag ?[/ .]? ?kg|g ?\/ ?100 ?g)/],
  ['mg/kg', /\b(ppm|mg( c)? ?[/ ._]? ?kg)/],
  ['mg/dm³', /\bmg ?[/ ._]? ?(dm|l\b)/],
  ['g/kg', /‰|\bg( c)? ?[/ ._]? ?kg|\bmg ?\/ ?g\b/],
  ['g/dm³', /\bg ?[/ ._]? ?(dm|l\b)/],
  ['t/ha', /\b(t|mg|tons?) ?\/ ?(ha|ac?)/],
  ['kg/ha', /\bkg ?\/ ?ha/],
  ['lb/ac', /\blbs? ?\/ ?a/],
];

/** Milligrams in a kilogram. Between these, conversion is exact. */
const MASS_FRACTIONS: Partial<Record<string, number>> = { '%': 10_000, 'g/kg': 1000, 'mg/kg': 1 };
/** Converting these would need the soil's density, so they are kept as they are. */
const BY_VOLUME = ['g/dm³', 'mg/dm³'];

const METHOD = /\d:\d(?:[.,]\d)?|H2O|CaCl2|KCl|\bLOI\b|\bWB\b|Walkley[ -]?Black|\bpaste\b|POX-?C/gi;

export function unitIn(text: string): string | undefined {
  const plain = fold(text.normalize('NFKC').replaceAll('_', ' '));
  return UNITS.find(([, pattern]) => pattern.test(plain))?.[0];
}

export function methodIn(label: string): string {
  return (label.normalize('NFKC').match(METHOD) ?? []).join(' ').slice(0, 100);
}

export interface SoilSource {
  /** A header, or a unit by itself. */
  label: string;
  method: string;
  mark: DecimalMark | null;
}

/** A soil test's value, in the usual unit wherever that can be worked out exactly. */
export function readSoilValue(
  test: SoilTest,
  cell: Cell,
  { label, method, mark }: SoilSource,
): SoilValue | Problem | null {
  const { min, max, unit: usual } = SOIL_TEST_LIMITS[test];
  const scale = (unit: string): number =>
    (MASS_FRACTIONS[unit] ?? NaN) / (MASS_FRACTIONS[usual] ?? NaN);
  const stated = (usual && unitIn(label)) || usual;
  const amount = readAmount(cell, max / (scale(stated) || 1), mark);
  if (!amount || 'cause' in amount) return amount;

  const given =
    amount.unit && !/^(ph|s\.?u\.?)$/i.test(amount.unit)
      ? (unitIn(amount.unit) ?? amount.unit)
      : stated;
  const isKept = given === usual || (usual !== '' && BY_VOLUME.includes(given));
  const value = isKept ? amount.value : Number((amount.value * scale(given)).toPrecision(12));
  if (Number.isNaN(value)) return { cause: 'unknown_unit', value: given };
  // No soil has a pH of 0. It is what a formula makes of an empty cell.
  if (test === 'ph' && value === 0) return null;
  if (value < min) return { cause: 'too_small', value: String(cell), limit: min };
  if (value > max) return { cause: 'too_large', value: String(cell), limit: max };
  return { value, qualifier: amount.qualifier, unit: isKept ? given : usual, method };
}
