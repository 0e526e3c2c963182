import { useContext, useEffect, useState, type RefObject } from 'react';
import { DEFAULT_CENTRE } from '../../domain/geometry/point';
import { loadGoogle, loadLeaflet } from '../../map/open';
import { reconciler, type Reconciler } from '../../map/reconcile';
import type { CreateMap, MapEvents, MapSurface, Marker, Shape } from '../../map/surface';
import { useOutbox } from '../../runtime';
import { useLanguage, useUnits } from '../../ui/language';
import { adoptStyles, StyleRootContext } from '../../ui/styles';
import { useLatest } from '../../ui/use-latest';
import { useMapSettings } from './use-map-settings';

export const DEFAULT_ZOOM = 17;

export interface LiveMap {
  surface: MapSurface;
  shapes: Reconciler<Shape>;
  markers: Reconciler<Marker>;
  isGoogle: boolean;
  googleFailed: boolean;
}

/**
 * Opens a map in an element: Google's when there is a key that works, and otherwise Leaflet's.
 * Another `attempt` opens it again.
 */
export function useSurface(
  container: RefObject<HTMLElement | null>,
  handlers: Partial<MapEvents>,
  wheelZoom: boolean,
  attempt: number,
): LiveMap | 'failed' | null {
  const styleRoot = useContext(StyleRootContext);
  const settings = useMapSettings();
  const language = useLanguage();
  const units = useUnits();
  const [googleFailed, setGoogleFailed] = useState(false);
  const [live, setLive] = useState<LiveMap | 'failed' | null>(null);
  const current = useLatest(() => ({ ...handlers, language }));

  // Google's imagery needs a signal, and the prepared imagery does not. The map does not change
  // back while it is open, because a weak signal comes and goes.
  const isOffline = useOutbox(({ unreachable }) => unreachable !== null);
  if (isOffline && settings?.googleKey && !googleFailed) setGoogleFailed(true);

  useEffect(() => {
    if (!settings) return;
    const key = googleFailed ? null : settings.googleKey;
    const events: MapEvents = {
      onTap: (at, id) => current().onTap?.(at, id),
      onMarkerTap: (id) => current().onMarkerTap?.(id),
      onMarkerDrag: (id, at) => current().onMarkerDrag?.(id, at),
      onViewport: (viewport) => current().onViewport?.(viewport),
    };
    let opened: LiveMap | undefined;
    let wanted = true;

    function fail(): void {
      if (wanted && key) setGoogleFailed(true);
      else if (wanted) setLive('failed');
    }

    function open(createMap: CreateMap): void {
      if (!wanted || !container.current) return;
      const surface = createMap(container.current, {
        tiles: settings?.tiles ?? null,
        centre: DEFAULT_CENTRE,
        zoom: DEFAULT_ZOOM,
        wheelZoom,
        units,
        events,
        onRefused: fail,
      });
      adoptStyles(styleRoot ?? document, surface.styles);
      opened = {
        surface,
        shapes: reconciler(surface.addShape),
        markers: reconciler(surface.addMarker),
        isGoogle: Boolean(key),
        googleFailed,
      };
      setLive(opened);
    }

    (key ? loadGoogle(key, current().language) : loadLeaflet()).then(open).catch(fail);
    return () => {
      wanted = false;
      opened?.shapes.stop();
      opened?.markers.stop();
      opened?.surface.destroy();
      setLive(null);
    };
  }, [attempt, container, current, googleFailed, settings, styleRoot, units, wheelZoom]);

  return live;
}
