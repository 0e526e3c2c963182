import type L from 'leaflet';
import { DivIcon } from 'leaflet/src/layer/marker/DivIcon';
import { Marker as LeafletMarker } from 'leaflet/src/layer/marker/Marker';
import { dressMarker, watchArrowKeys } from '../marker-element';
import type { MapEvents, Marker, Placed } from '../surface';

export function addMarker(map: L.Map, events: MapEvents, marker: Marker): Placed<Marker> {
  const { id, at, title, draggable = false } = marker;
  const element = document.createElement('div');
  const interactive = draggable || title !== undefined;
  const layer = new LeafletMarker(at, {
    icon: new DivIcon({ html: element, className: 'marker-anchor', iconSize: [44, 44] }),
    interactive,
    keyboard: title !== undefined,
    draggable,
    zIndexOffset: interactive ? 1000 : 0,
  }).addTo(map);

  function reportPlace(): void {
    const { lat, lng } = layer.getLatLng().wrap();
    events.onMarkerDrag(id, { lat, lng });
  }

  let dragging = false;
  layer.on({
    click: () => events.onMarkerTap(id),
    keypress: ({ originalEvent }) => originalEvent.key === 'Enter' && events.onMarkerTap(id),
    dragstart: () => (dragging = true),
    dragend: () => (dragging = false),
    drag: reportPlace,
  });
  const anchor = layer.getElement();
  if (draggable && anchor)
    watchArrowKeys(anchor, ({ x, y }) => {
      layer.setLatLng(map.unproject(map.project(layer.getLatLng()).add([x, y])));
      reportPlace();
    });

  function update(next: Marker): void {
    dressMarker(element, next);
    if (next.title) anchor?.setAttribute('aria-label', next.title);
    // Moving it under the finger would fight the drag.
    if (!dragging) layer.setLatLng(next.at);
  }
  update(marker);
  return { update, remove: () => layer.remove() };
}
