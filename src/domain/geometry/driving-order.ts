import { planeAt } from './plane';
import type { LatLng } from './point';
import { routeThrough } from './route';

/** A short way through places, by straight lines and not by roads. Those with no location come last. */
export function drivingOrder<Place extends { location: LatLng | null }>(
  places: readonly Place[],
  start: LatLng | null,
): Place[] {
  const origin = places.find(({ location }) => location)?.location;
  if (!origin) return [...places];
  const { toSpot } = planeAt(origin);
  const spots = places.flatMap((place) =>
    place.location ? { ...toSpot(place.location), place } : [],
  );
  const route = routeThrough(spots, start ? toSpot(start) : undefined);
  return [...route.map(({ place }) => place), ...places.filter(({ location }) => !location)];
}
