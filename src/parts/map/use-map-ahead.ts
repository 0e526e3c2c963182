import { useLayoutEffect } from 'react';
import { preloadLeaflet } from '../../map/open';
import { useLanguage } from '../../ui/language';
import { messages } from './messages';
import { useMapSettings } from './use-map-settings';

/** Fetches a map's settings, code and texts while its data is still on the way, rather than after it. */
export function useMapAhead(): void {
  const language = useLanguage();
  useMapSettings();
  useLayoutEffect(preloadLeaflet, []);
  void messages.load(language);
}
