import { gapBetween, type Spot } from './plane';

/** Less than this is rounding, and would let two equal routes be swapped for ever. */
const WORTHWHILE_M = 0.01;

/** Nothing lies beyond a route's ends, so a step to there is free. */
const step = (from?: Spot, to?: Spot): number => (from && to ? gapBetween(from, to) : 0);

/**
 * Reverses stretches of an open route for as long as that shortens it (2-opt). It then never crosses
 * itself. The way from `start` to its first spot counts too.
 */
export function shortened<S extends Spot>(spots: readonly S[], start?: Spot): S[] {
  const route = [...spots];
  for (let isShorter = true; isShorter;) {
    isShorter = false;
    for (let first = 0; first < route.length; first++) {
      for (let last = first + 1; last < route.length; last++) {
        const [before, after] = [route[first - 1] ?? start, route[last + 1]];
        const now = step(before, route[first]) + step(route[last], after);
        const reversed = step(before, route[last]) + step(route[first], after);
        if (now - reversed < WORTHWHILE_M) continue;
        route.splice(first, last + 1 - first, ...route.slice(first, last + 1).reverse());
        isShorter = true;
      }
    }
  }
  return route;
}

export function nearestTo<S extends Spot>(aim: Spot, spots: Iterable<S>): S | undefined {
  let nearest: S | undefined;
  for (const spot of spots) {
    if (!nearest || gapBetween(aim, spot) < gapBetween(aim, nearest)) nearest = spot;
  }
  return nearest;
}

/** A short way through all the spots: from `start` or the first to the nearest each time, and then shortened. */
export function routeThrough<S extends Spot>(spots: readonly S[], start?: Spot): S[] {
  const left = new Set(spots);
  const route: S[] = [];
  const first = start ? nearestTo(start, spots) : spots[0];
  for (let next = first; next; next = nearestTo(next, left)) {
    route.push(next);
    left.delete(next);
  }
  return shortened(route, start);
}
