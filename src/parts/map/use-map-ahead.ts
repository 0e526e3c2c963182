import { useEffect } from 'react';
import { loadLeaflet } from '../../map/open';
import { useMapSettings } from './use-map-settings';

/** Fetches a map's settings and code while its data is still on the way, rather than after it. */
export function useMapAhead(): void {
  useMapSettings();
  // A failure is met again, and reported, when the map opens.
  useEffect(() => void loadLeaflet().catch(() => undefined), []);
}
