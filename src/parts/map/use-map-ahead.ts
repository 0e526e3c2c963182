import { useLayoutEffect } from 'react';
import { preloadLeaflet } from '../../map/open';
import { useLanguage } from '../../ui/language';
import { messages } from './messages';
import { useMapSettings } from './use-map-settings';

/**
 * Fetches a map's settings, code and texts while its data is still on the way, rather than after it.
 * True once the map may open to wait for that data. Google's may not: it would fetch imagery at once.
 */
export function useMapAhead(): boolean {
  const language = useLanguage();
  const settings = useMapSettings();
  useLayoutEffect(preloadLeaflet, []);
  void messages.load(language);
  return settings !== undefined && !settings.googleKey;
}
