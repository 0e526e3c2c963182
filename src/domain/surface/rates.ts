import { HECTARES_PER_ACRE, type UnitSystem } from '../units';

const PER_HECTARE = ['kg/ha', 't/ha', 'L/ha'] as const;

/** What each kind of reader is offered, the usual one first. */
export const RATE_UNITS = {
  metric: PER_HECTARE,
  us: ['lb/ac', 'gal/ac', ...PER_HECTARE],
} as const satisfies Record<UnitSystem, readonly string[]>;

export function isPerAcre(unit: string): boolean {
  return unit.endsWith('/ac');
}

export interface Classed {
  rank: number;
  hectares: number;
}

export function hectaresIn(zones: readonly Classed[], rank?: number): number {
  const counted = zones.filter((zone) => rank === undefined || zone.rank === rank);
  return counted.reduce((sum, { hectares }) => sum + hectares, 0);
}

/** How much product the rates come to, in the unit of which they are so much to a hectare or an acre. */
export function totalProduct(
  zones: readonly Classed[],
  rates: readonly number[],
  unit: string,
): number {
  const total = zones.reduce((sum, { rank, hectares }) => sum + hectares * (rates[rank] ?? 0), 0);
  return isPerAcre(unit) ? total / HECTARES_PER_ACRE : total;
}
