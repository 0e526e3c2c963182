import { DOSE_UNITS, type DoseUnit } from './proposals';
import type { Composition } from './samples';

/* Sums are done in whole cents, hundredths of a hectare and thousandths of a dose, so they are exact. */

export function hasDecimalsBeyond(value: number, decimals: number): boolean {
  return Number(value.toFixed(decimals)) !== value;
}

export function toCents(price: number): number {
  return Math.round(price * 100);
}

/** The sum of the areas as they are shown, each to two decimals, so that a reader can check it. */
export function treatedSurface(hectares: readonly number[]): number {
  return hectares.reduce((sum, size) => sum + Math.round(size * 100), 0) / 100;
}

/** A whole amount per hectare over a surface, with halves rounded up. */
function overSurface(perHectare: number, surface: number): number {
  return Number((BigInt(perHectare) * BigInt(Math.round(surface * 100)) + 50n) / 100n);
}

export function totalCents(centsPerHectare: number, surface: number): number {
  return overSurface(centsPerHectare, surface);
}

export interface DoseTotal {
  unit: DoseUnit;
  perHectare: number;
  total: number;
}

/** Litres and kilograms are never added together. */
export function doseTotals(
  doses: readonly { dose: number; composition: Composition }[],
  surface: number,
): DoseTotal[] {
  return Object.entries(DOSE_UNITS).flatMap(([composition, unit]) => {
    const own = doses.filter((entry) => entry.composition === composition);
    const thousandths = own.reduce((sum, { dose }) => sum + Math.round(dose * 1000), 0);
    return own.length > 0
      ? { unit, perHectare: thousandths / 1000, total: overSurface(thousandths, surface) / 1000 }
      : [];
  });
}
