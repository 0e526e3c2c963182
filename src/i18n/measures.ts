import { perAcre, perLand } from '../domain/per-land';
import type { DoseUnit } from '../domain/proposals';
import { METRES_PER_FOOT } from '../domain/units';
import type { Format } from './format';

const FEET_PER_MILE = 5280;

/** A distance on the ground: in metres and then kilometres, or in feet and then miles. */
export function distanceIn({ units, number }: Format, metres: number): string {
  const [length, unit, perLong, longUnit] =
    units === 'us'
      ? [metres / METRES_PER_FOOT, 'ft', FEET_PER_MILE, 'mi']
      : [metres, 'm', 1000, 'km'];
  return length < perLong
    ? `${number(length, 0)}\u00a0${unit}`
    : `${number(length / perLong, 1)}\u00a0${longUnit}`;
}

/** What amounts are given for, as in `2 L/Ha`. */
export function landUnit({ units }: Format): string {
  return units === 'us' ? 'ac' : 'Ha';
}

export function doseIn(format: Format, perHectare: number, unit: DoseUnit): string {
  const dose = format.units === 'us' ? perAcre('dose', perHectare) : perHectare;
  return `${format.number(dose)}\u00a0${unit}/${landUnit(format)}`;
}

/** The money for the reader's unit of land. */
export function priceIn(format: Format, perHectare: number, currency: string): string {
  return format.money(perLand(format.units, perHectare), currency);
}

/** Land that a price is multiplied by. Totals are worked out in hectares, so acres never stand alone. */
export function treatedLand(format: Format, hectares: number): string {
  const shown = format.hectares(hectares);
  return format.units === 'us' ? `${shown} (${format.number(hectares, 2)}\u00a0Ha)` : shown;
}
