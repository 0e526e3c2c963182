import type { CreateMap } from './surface';

/** Importing a module again takes a task, and a frame with no map in it could come first. */
let createLeafletMap: CreateMap | undefined;

/** Providers load on demand: no screen pays for one until it shows a map. */
export async function loadLeaflet(): Promise<CreateMap> {
  return (createLeafletMap ??= (await import('./leaflet')).createLeafletMap);
}

/** A failure is met again, and reported, when the map opens. */
export function preloadLeaflet(): void {
  loadLeaflet().catch(() => undefined);
}

/** Rejects when Google cannot be reached, or has already refused the key. */
export async function loadGoogle(key: string, language: string): Promise<CreateMap> {
  return (await import('./google')).loadGoogleMaps(key, language);
}
