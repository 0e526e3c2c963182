/** A difference in yield, in money. */

interface SideYield {
  zones: number;
  mean: number;
}

/** In tonnes a hectare. */
export interface Yields {
  crop: string;
  main: SideYield;
  /** The control or, with none, the same zones' previous harvest of the crop. */
  other: SideYield;
  difference: number;
  low: number | null;
  high: number | null;
}

export interface Prices {
  /** Of a tonne of the crop. */
  cropPrice: number | null;
  /** Of treating a hectare. */
  cost: number | null;
  currency: string;
}

/** For a hectare. Those after the cost are null while it is not known. */
export interface Worth {
  gain: number;
  net: number | null;
  low: number | null;
  high: number | null;
}

export function worthOf(yields: Yields, { cropPrice, cost }: Prices): Worth | null {
  if (cropPrice === null) return null;
  const net = (tonnes: number | null): number | null =>
    tonnes === null || cost === null ? null : tonnes * cropPrice - cost;
  return {
    gain: yields.difference * cropPrice,
    net: net(yields.difference),
    low: net(yields.low),
    high: net(yields.high),
  };
}
