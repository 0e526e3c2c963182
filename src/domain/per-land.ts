/** Prices, doses and yields are stored for a hectare, and some readers count them for an acre. */
import { numberToTyped, parseNumber, round } from './numbers';
import { HECTARES_PER_ACRE, type UnitSystem } from './units';

export const MAX_DOSE = 100_000;

/** The decimals that are stored, and the largest amount, which settles whether `1,500` has any. */
const AMOUNTS = {
  dose: { decimals: 3, limit: MAX_DOSE },
  price: { decimals: 2, limit: Infinity },
};
export type LandAmount = keyof typeof AMOUNTS;

export function perLand(units: UnitSystem, perHectare: number): number {
  return units === 'us' ? perHectare * HECTARES_PER_ACRE : perHectare;
}

/** An acre is the smaller, so what was typed for one comes back with the same digits. */
export function perAcre(amount: LandAmount, perHectare: number): number {
  const exact = perLand('us', perHectare);
  return round(exact, AMOUNTS[amount].decimals) || Number(exact.toPrecision(1));
}

function retype(amount: LandAmount, typed: string, convert: (value: number) => number): string {
  const parsed = parseNumber(typed, AMOUNTS[amount].limit);
  // What is no number stays as it is, for the form to refuse.
  return parsed.kind === 'number' ? numberToTyped(convert(parsed.value)) : typed;
}

export function typedPerAcre(amount: LandAmount, perHectare: string): string {
  return retype(amount, perHectare, (value) => perAcre(amount, value));
}

export function typedPerHectare(amount: LandAmount, typed: string): string {
  const { decimals } = AMOUNTS[amount];
  return retype(amount, typed, (value) => round(value / HECTARES_PER_ACRE, decimals));
}
