import { Scale } from 'leaflet/src/control/Control.Scale';
import { TileLayer } from 'leaflet/src/layer/tile/TileLayer';
import 'leaflet/src/map/handler/Map.Drag';
import 'leaflet/src/map/handler/Map.Keyboard';
import 'leaflet/src/map/handler/Map.ScrollWheelZoom';
import 'leaflet/src/map/handler/Map.TouchZoom';
import { Map as LeafletMap } from 'leaflet/src/map/Map';
import { MAX_ZOOM, MIN_ZOOM, type MapOptions, type MapSurface } from '../surface';
import styles from './leaflet.css?inline';
import { addMarker } from './markers';
import { addShapeLayer } from './shape-layer';

export function createLeafletMap(
  container: HTMLElement,
  { tiles, centre, zoom, wheelZoom, units, events }: MapOptions,
): MapSurface {
  // Its own element, because it is removed late, when another map may be in the container.
  const element = container.appendChild(document.createElement('div'));
  element.style.height = '100%';
  const map = new LeafletMap(element, {
    center: centre,
    zoom,
    maxZoom: MAX_ZOOM,
    minZoom: MIN_ZOOM,
    scrollWheelZoom: wheelZoom,
    zoomSnap: 0.25,
    attributionControl: false,
    trackResize: false,
  });
  const shapes = addShapeLayer(map);
  new Scale({ metric: units === 'metric', imperial: units === 'us', position: 'topleft' }).addTo(
    map,
  );
  const imagery =
    tiles && new TileLayer(tiles.url, { maxZoom: MAX_ZOOM, maxNativeZoom: tiles.maxZoom });

  map.on('click', ({ latlng }) =>
    events.onTap({ lat: latlng.lat, lng: latlng.wrap().lng }, shapes.at(latlng)?.id ?? null),
  );
  map.on('mousemove', ({ latlng }) =>
    element.classList.toggle('leaflet-interactive', shapes.at(latlng) !== null),
  );
  map.on('moveend', () => {
    const view = map.getBounds();
    const bounds = {
      south: view.getSouth(),
      west: view.getWest(),
      north: view.getNorth(),
      east: view.getEast(),
    };
    events.onViewport({ bounds, zoom: map.getZoom() });
  });
  // In the next frame: if the new viewport changed the layout now, the page would get an error event.
  let resizing = 0;
  const resizes = new ResizeObserver(() => {
    cancelAnimationFrame(resizing);
    resizing = requestAnimationFrame(() => map.invalidateSize({ animate: false }));
  });
  resizes.observe(container);

  let zooming = false;
  map.on({ zoomanim: () => (zooming = true), zoomend: () => (zooming = false) });

  return {
    styles,
    addShape: shapes.add,
    addMarker: (marker) => addMarker(map, events, marker),
    fit({ south, west, north, east }, { top, right, bottom, left }, maxZoom) {
      map.invalidateSize({ animate: false });
      map.fitBounds(
        [
          [south, west],
          [north, east],
        ],
        {
          paddingTopLeft: [left, top],
          paddingBottomRight: [right, bottom],
          maxZoom,
          animate: false,
        },
      );
    },
    showImagery: () => imagery?.addTo(map),
    zoomBy: (steps) => map.setZoom(map.getZoom() + steps),
    destroy() {
      resizes.disconnect();
      cancelAnimationFrame(resizing);
      shapes.stop();
      element.remove();
      // Leaflet throws if it is removed during a zoom animation.
      const remove = (): number => requestAnimationFrame(() => map.remove());
      if (zooming) map.once('zoomend', remove);
      else remove();
    },
  };
}
