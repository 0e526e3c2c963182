/** The side of a grid's cells, which is stored in metres and typed in metres or feet. */
import { numberToTyped, round } from '../../../src/domain/numbers';
import { CELL_METRES } from '../../../src/domain/parts/part';
import { METRES_PER_FOOT, type UnitSystem } from '../../../src/domain/units';

export const SQUARE_METRES_PER_HECTARE = 10_000;
const USUAL_CELLS = 25;

/** `unit` is in metres. A side of 330 ft makes the usual cell of 2.5 acres. */
const SCALES = {
  metric: { unit: 1, shortest: 10, longest: 150 },
  us: { unit: METRES_PER_FOOT, shortest: 30, longest: 330 },
};

/** A round side that gives a small field enough cells for a map. */
export function usualSide(hectares: number, units: UnitSystem): string {
  const { unit, shortest, longest } = SCALES[units];
  const side = Math.sqrt((hectares * SQUARE_METRES_PER_HECTARE) / USUAL_CELLS) / unit;
  return numberToTyped(Math.max(shortest, Math.min(longest, 10 * Math.round(side / 10))));
}

export function sideToTyped(metres: number, units: UnitSystem): string {
  return numberToTyped(units === 'us' ? round(metres / METRES_PER_FOOT, 2) : metres);
}

export function sideLimits(units: UnitSystem): { min: number; max: number } {
  const { unit } = SCALES[units];
  return { min: Math.ceil(CELL_METRES.min / unit), max: Math.floor(CELL_METRES.max / unit) };
}

/** The side that is stored stays exactly as it is while its text is untouched. */
export function sideInMetres(side: number, units: UnitSystem, stored: number | undefined): number {
  if (units === 'metric') return side;
  const isUntouched = stored !== undefined && round(stored / METRES_PER_FOOT, 2) === side;
  return isUntouched ? stored : round(side * METRES_PER_FOOT, 6);
}
