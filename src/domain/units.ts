/** How a reader is shown land, depths and distances. Everything is stored in metric units. */
export const UNIT_SYSTEMS = ['metric', 'us'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

export const HECTARES_PER_ACRE = 0.40468564224;
export const CM_PER_INCH = 2.54;
export const METRES_PER_FOOT = 0.3048;

export function pickUnits(wanted: string | undefined): UnitSystem {
  return wanted === 'us' ? wanted : 'metric';
}
