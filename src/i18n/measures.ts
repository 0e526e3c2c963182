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

/** Land that prices or doses are multiplied by. Those are per hectare, so acres never stand alone. */
export function treatedLand(format: Format, hectares: number): string {
  const shown = format.hectares(hectares);
  return format.units === 'us' ? `${format.number(hectares, 2)}\u00a0Ha (${shown})` : shown;
}
