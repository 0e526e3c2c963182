import { planeAt, type Plane, type Spot } from '../geometry/plane';
import { DEFAULT_CENTRE } from '../geometry/point';
import { nearestTo } from '../geometry/route';
import { isOrganism } from '../readings/reading';
import { chooseMethod } from './choice';
import {
  amountsByPlace,
  MIN_SURFACE_PLACES,
  type MappedSeries,
  type Placed,
  type SurfaceMethod,
} from './field-surface';

export interface Fit {
  method: SurfaceMethod;
  error: number | null;
  meanError: number | null;
  isLogarithmic: boolean;
  unit: string;
  plane: Plane;
  /** In `unit`. Null where the nearest sample found nothing, since a surface must not paint over that. */
  valueAt: (spot: Spot) => number | null;
}

/** Estimates one test between the places of one visit. Organisms are estimated as logarithms. */
export function fitSurface(places: readonly Placed[], series: MappedSeries, unit: string): Fit {
  const plane = planeAt(places[0]?.location ?? DEFAULT_CENTRE);
  const isLogarithmic = isOrganism(series);
  const sampled = [...amountsByPlace(series, unit)].flatMap(([place, amount]) => {
    const location = places[place]?.location;
    return location && amount !== 'present' ? { ...plane.toSpot(location), amount } : [];
  });
  const known = sampled.flatMap(({ x, y, amount }) =>
    amount === 'absent' ? [] : { x, y, value: isLogarithmic ? Math.log10(amount) : amount },
  );
  const about = { isLogarithmic, unit, plane };
  if (known.length < MIN_SURFACE_PLACES)
    return { ...about, method: 'none', error: null, meanError: null, valueAt: () => null };

  const { estimate, ...chosen } = chooseMethod(known);
  const hasBlanks = known.length < sampled.length;
  function valueAt(spot: Spot): number | null {
    if (hasBlanks && nearestTo(spot, sampled)?.amount === 'absent') return null;
    // Kriging can overshoot, and nothing that a laboratory measures is negative.
    return isLogarithmic ? 10 ** estimate(spot) : Math.max(0, estimate(spot));
  }
  return { ...about, ...chosen, valueAt };
}
