import { fromPixel, toPixel, viewOf } from '../../domain/geometry/mercator';
import type { CreateMap } from '../surface';
import { MAX_ZOOM, MIN_ZOOM, type MapOptions, type MapSurface } from '../surface';
import { loadApi, onRefusal, type GoogleApi } from './api';
import styles from './google.css?inline';
import { markerLayer } from './markers';
import { addShape } from './shapes';

function createGoogleMap(api: GoogleApi, container: HTMLElement, options: MapOptions): MapSurface {
  const { centre, zoom, wheelZoom, events, onRefused } = options;
  // A Google map cannot be destroyed, so it gets an element that can be thrown away.
  const element = container.appendChild(document.createElement('div'));
  element.className = 'google-map';
  const map = new api.Map(element, {
    center: centre,
    zoom,
    minZoom: MIN_ZOOM,
    maxZoom: MAX_ZOOM,
    mapTypeId: 'satellite',
    // Slanted imagery would put corners in the wrong place.
    tilt: 0,
    isFractionalZoomEnabled: true,
    disableDefaultUI: true,
    scaleControl: true,
    clickableIcons: false,
    // Two quick taps are two corners.
    disableDoubleClickZoom: true,
    gestureHandling: 'greedy',
    scrollwheel: wheelZoom,
  });
  const markers = markerLayer(api, map, events);
  const stopWatchingKey = onRefusal(onRefused);
  const listeners = [
    map.addListener('click', ({ latLng }: google.maps.MapMouseEvent) => {
      if (latLng) events.onTap(latLng.toJSON(), null);
    }),
    map.addListener('idle', () => {
      const bounds = map.getBounds()?.toJSON();
      if (bounds) events.onViewport({ bounds, zoom: map.getZoom() ?? zoom });
    }),
  ];

  return {
    styles,
    addShape: (shape) => addShape(api, map, events, shape),
    addMarker: markers.add,
    // Google's own fitBounds has no zoom limit, and settles only later.
    fit(bounds, { top, right, bottom, left }, maxZoom) {
      const width = Math.max(1, container.clientWidth - left - right);
      const height = Math.max(1, container.clientHeight - top - bottom);
      const view = viewOf(bounds, { width, height });
      const fitted = Math.max(MIN_ZOOM, Math.min(view.zoom, maxZoom));
      const { x, y } = toPixel(view.centre, fitted);
      const middle = { x: x + (right - left) / 2, y: y + (bottom - top) / 2 };
      map.moveCamera({ center: fromPixel(middle, fitted), zoom: fitted });
    },
    zoomBy: (steps) => map.setZoom((map.getZoom() ?? zoom) + steps),
    destroy() {
      stopWatchingKey();
      for (const listener of listeners) listener.remove();
      markers.remove();
      element.remove();
    },
  };
}

export async function loadGoogleMaps(key: string, language: string): Promise<CreateMap> {
  const api = await loadApi(key, language);
  return (container, options) => createGoogleMap(api, container, options);
}
