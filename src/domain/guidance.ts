import { planeAt } from './geometry/plane';
import { distance, samePoint, type LatLng } from './geometry/point';

/** A fix that is less sure than this, in metres, could be at the next point or over the fence. */
export const POOR_ACCURACY_M = 20;
/** A core this near a planned point was taken at it. */
export const ARRIVAL_M = 10;

/** In whole metres, as it is shown. A point that was placed by hand has no accuracy. */
export function isPoorFix(accuracy: number | null | undefined): boolean {
  return Math.round(accuracy ?? 0) > POOR_ACCURACY_M;
}

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;

/** Degrees clockwise from north, from 0 up to 360. */
export function bearing(from: LatLng, to: LatLng): number {
  const { x, y } = planeAt(from).toSpot(to);
  return ((Math.atan2(x, y) * 180) / Math.PI + 360) % 360;
}

export function compassPoint(degrees: number): (typeof COMPASS)[number] {
  return COMPASS[Math.round(degrees / 45) % COMPASS.length] ?? 'N';
}

/** The index of the nearest of these targets that the place is at, or -1. */
function targetAt(place: LatLng, targets: readonly LatLng[]): number {
  const gaps = targets.map((target) => distance(place, target));
  const least = Math.min(...gaps);
  return least <= ARRIVAL_M ? gaps.indexOf(least) : -1;
}

interface Core {
  location: LatLng | null;
  /** The planned point that it was taken for, however far off that is. */
  target?: LatLng;
}

/** The planned points that have no core yet, in the plan's order. One core settles one point. */
export function targetsLeft(targets: readonly LatLng[], cores: readonly Core[]): LatLng[] {
  const left = targets.filter((at) => !cores.some(({ target }) => target && samePoint(target, at)));
  for (const { location, target } of cores) {
    const index = location && !target ? targetAt(location, left) : -1;
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

const isAt = (place: LatLng, other: LatLng | null | undefined): boolean =>
  !!other && distance(place, other) <= ARRIVAL_M;

/** The planned point that a core taken here stands for, while guidance leads to `next`. */
export function targetFor(
  place: LatLng,
  { next, left, last }: { next?: LatLng; left: readonly LatLng[]; last?: Core },
): LatLng | undefined {
  if (isAt(place, next)) return next;
  // A sampler who stands at another planned point has chosen to take that one first.
  const other = left[targetAt(place, left)];
  // One who has not moved is taking a second core, and has yet to go to the next point.
  return other ?? (isAt(place, last?.location) ? undefined : next);
}

/** Nobody takes a core in less time than this. */
const DOUBLE_TAP_MS = 1500;

export function isDoubleTap(
  place: LatLng,
  last: (Core & { date: string }) | undefined,
  now: number,
): boolean {
  return (
    !!last && Math.abs(now - Date.parse(last.date)) < DOUBLE_TAP_MS && isAt(place, last.location)
  );
}
