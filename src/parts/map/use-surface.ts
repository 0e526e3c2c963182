import { useContext, useEffect, useState, type RefObject } from 'react';
import { getInstallation } from '../../contract/installation';
import { DEFAULT_CENTRE } from '../../domain/geometry/point';
import { loadMapProvider } from '../../map/open';
import { reconciler } from '../../map/reconcile';
import type { MapEvents, MapSurface, Marker, Shape } from '../../map/surface';
import { useQuery, useRuntime } from '../../runtime';
import { adoptStyles, StyleRootContext } from '../../ui/styles';
import { useLatest } from '../../ui/use-latest';

export const DEFAULT_ZOOM = 17;

export interface LiveMap {
  surface: MapSurface;
  showShapes: (shapes: readonly Shape[]) => void;
  showMarkers: (markers: readonly Marker[]) => void;
}

/** Opens a map in an element, with the installation's imagery, or with none if that is unknown. */
export function useSurface(
  container: RefObject<HTMLElement | null>,
  handlers: Partial<MapEvents>,
): LiveMap | 'failed' | null {
  const { connection } = useRuntime();
  const styleRoot = useContext(StyleRootContext);
  const { data, error } = useQuery(getInstallation, connection.map ? null : {});
  const settings = connection.map ?? data?.map;
  const isSettled = settings !== undefined || error !== undefined;
  const tiles = settings?.tiles ?? null;
  const [live, setLive] = useState<LiveMap | 'failed' | null>(null);
  const current = useLatest(() => handlers);

  useEffect(() => {
    const provider = loadMapProvider().catch(() => null);
    let surface: MapSurface | undefined;
    let wanted = isSettled;
    void provider.then((createMap) => {
      if (!wanted || !container.current) return;
      if (!createMap) return setLive('failed');
      const events: MapEvents = {
        onTap: (at, id) => current().onTap?.(at, id),
        onMarkerTap: (id) => current().onMarkerTap?.(id),
        onMarkerDrag: (id, at) => current().onMarkerDrag?.(id, at),
        onViewport: (viewport) => current().onViewport?.(viewport),
      };
      surface = createMap(container.current, {
        tiles,
        centre: DEFAULT_CENTRE,
        zoom: DEFAULT_ZOOM,
        events,
      });
      adoptStyles(styleRoot ?? document, surface.styles);
      setLive({
        surface,
        showShapes: reconciler(surface.addShape),
        showMarkers: reconciler(surface.addMarker),
      });
    });
    return () => {
      wanted = false;
      surface?.destroy();
      setLive(null);
    };
  }, [container, current, isSettled, styleRoot, tiles]);

  return live;
}
