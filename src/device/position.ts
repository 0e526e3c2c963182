import type { LatLng } from '../domain/geometry/point';

export interface Fix extends LatLng {
  /** Metres. */
  accuracy: number;
}

export type PositionFailure = 'denied' | 'unavailable';

const PRECISE: PositionOptions = { enableHighAccuracy: true, maximumAge: 2000 };
const TIMEOUT_MS = 15_000;

function fixOf({ coords }: GeolocationPosition): Fix {
  return { lat: coords.latitude, lng: coords.longitude, accuracy: coords.accuracy };
}

function failureOf(error: GeolocationPositionError): PositionFailure {
  return error.code === error.PERMISSION_DENIED ? 'denied' : 'unavailable';
}

/** Where the device is now, or why that cannot be known. */
export function currentPosition(): Promise<Fix | PositionFailure> {
  return new Promise((resolve) => {
    if (!('geolocation' in navigator)) return resolve('unavailable');
    navigator.geolocation.getCurrentPosition(
      (position) => resolve(fixOf(position)),
      (error) => resolve(failureOf(error)),
      { ...PRECISE, timeout: TIMEOUT_MS },
    );
  });
}

/** Follows the device until the returned function is called. A failure may be followed by a fix. */
export function watchPosition(onChange: (position: Fix | PositionFailure) => void): () => void {
  if (!('geolocation' in navigator)) {
    onChange('unavailable');
    return () => undefined;
  }
  // No timeout: with no network to help it, a first fix can take minutes.
  const watch = navigator.geolocation.watchPosition(
    (position) => onChange(fixOf(position)),
    (error) => onChange(failureOf(error)),
    PRECISE,
  );
  return () => navigator.geolocation.clearWatch(watch);
}
