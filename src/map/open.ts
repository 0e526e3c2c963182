import type { MapOptions, MapSurface } from './surface';

export type CreateMap = (container: HTMLElement, options: MapOptions) => MapSurface;

/** Providers load on demand: no screen pays for one until it shows a map. */
export async function loadLeaflet(): Promise<CreateMap> {
  return (await import('./leaflet')).createLeafletMap;
}

/** Rejects when Google cannot be reached, or has already refused the key. */
export async function loadGoogle(key: string, language: string): Promise<CreateMap> {
  return (await import('./google')).loadGoogleMaps(key, language);
}
