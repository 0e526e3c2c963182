import type { MapOptions, MapSurface } from './surface';

/** Loads the map provider, which no screen pays for until it shows a map. */
export async function loadMapProvider(): Promise<
  (container: HTMLElement, options: MapOptions) => MapSurface
> {
  return (await import('./leaflet')).createLeafletMap;
}
