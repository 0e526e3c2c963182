import { currentPosition, type Fix } from './position';

/** Where the device is, if finding that out asks the user nothing. */
export async function allowedPosition(): Promise<Fix | null> {
  const permission = await navigator.permissions?.query({ name: 'geolocation' }).catch(() => null);
  const fix = permission?.state === 'granted' ? await currentPosition() : null;
  return typeof fix === 'string' ? null : fix;
}
