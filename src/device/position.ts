import type { LatLng } from '../domain/geometry/point';

export interface Fix extends LatLng {
  /** Metres. */
  accuracy: number;
}

export type PositionFailure = 'denied' | 'unavailable';

const OPTIONS: PositionOptions = { enableHighAccuracy: true, timeout: 15_000, maximumAge: 2000 };

/** Where the device is now, or why that cannot be known. */
export function currentPosition(): Promise<Fix | PositionFailure> {
  return new Promise((resolve) => {
    if (!('geolocation' in navigator)) return resolve('unavailable');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) =>
        resolve({ lat: coords.latitude, lng: coords.longitude, accuracy: coords.accuracy }),
      (error) => resolve(error.code === error.PERMISSION_DENIED ? 'denied' : 'unavailable'),
      OPTIONS,
    );
  });
}
