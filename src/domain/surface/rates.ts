export const RATE_UNITS = ['kg/ha', 't/ha', 'L/ha'] as const;
export type RateUnit = (typeof RATE_UNITS)[number];

export interface Classed {
  rank: number;
  hectares: number;
}

export function hectaresIn(zones: readonly Classed[], rank?: number): number {
  const counted = zones.filter((zone) => rank === undefined || zone.rank === rank);
  return counted.reduce((sum, { hectares }) => sum + hectares, 0);
}

/** How much product the rates come to, in the unit of which they are so much to a hectare. */
export function totalProduct(zones: readonly Classed[], rates: readonly number[]): number {
  return zones.reduce((sum, { rank, hectares }) => sum + hectares * (rates[rank] ?? 0), 0);
}
