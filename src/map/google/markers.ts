import type { Pixel } from '../../domain/geometry/mercator';
import type { LatLng } from '../../domain/geometry/point';
import { dressMarker, watchArrowKeys } from '../marker-element';
import type { MapEvents, Marker, Placed } from '../surface';
import type { GoogleApi } from './api';
import { watchGestures } from './gestures';

interface MarkerLayer {
  add: (marker: Marker) => Placed<Marker>;
  remove: () => void;
}

/**
 * Our own elements on one overlay. Google's `Marker` is deprecated, and its successor needs a map
 * id from the operator's Google account.
 */
export function markerLayer(api: GoogleApi, map: google.maps.Map, events: MapEvents): MarkerLayer {
  const layer = document.createElement('div');
  const places = new Map<HTMLElement, LatLng>();
  const overlay = new api.OverlayView();
  let projection: google.maps.MapCanvasProjection | undefined;

  function position(at: LatLng, anchor: HTMLElement): void {
    places.set(anchor, at);
    const pixel = projection?.fromLatLngToDivPixel(at);
    if (pixel) Object.assign(anchor.style, { left: `${pixel.x}px`, top: `${pixel.y}px` });
  }

  function moved(from: LatLng, by: Pixel): LatLng {
    const start = projection?.fromLatLngToDivPixel(from);
    const end =
      start && projection?.fromDivPixelToLatLng(new api.Point(start.x + by.x, start.y + by.y));
    return end?.toJSON() ?? from;
  }

  overlay.onAdd = () => overlay.getPanes()?.overlayMouseTarget.append(layer);
  overlay.onRemove = () => layer.remove();
  overlay.draw = () => {
    projection = overlay.getProjection();
    places.forEach(position);
  };
  overlay.setMap(map);

  function add(marker: Marker): Placed<Marker> {
    const { id, title, draggable = false } = marker;
    const anchor = layer.appendChild(document.createElement('div'));
    const look = anchor.appendChild(document.createElement('div'));
    anchor.className = 'marker-anchor';
    if (title !== undefined) Object.assign(anchor, { role: 'button', tabIndex: 0 });

    function move(from: LatLng, by: Pixel): void {
      const at = moved(from, by);
      position(at, anchor);
      events.onMarkerDrag(id, at);
    }
    if (draggable) watchArrowKeys(anchor, (by) => move(places.get(anchor) ?? marker.at, by));

    let dragStart: LatLng | undefined;
    if (draggable || title !== undefined) {
      anchor.dataset.interactive = 'true';
      api.OverlayView.preventMapHitsAndGesturesFrom(anchor);
      watchGestures(anchor, {
        onTap: () => events.onMarkerTap(id),
        onDragEnd: () => (dragStart = undefined),
        onDrag(by) {
          if (!draggable) return;
          dragStart ??= places.get(anchor) ?? marker.at;
          move(dragStart, by);
        },
      });
    }

    function update(next: Marker): void {
      dressMarker(look, next);
      if (next.title) anchor.setAttribute('aria-label', next.title);
      // Moving it under the finger would fight the drag.
      if (!dragStart) position(next.at, anchor);
    }
    update(marker);
    return {
      update,
      remove() {
        places.delete(anchor);
        anchor.remove();
      },
    };
  }

  return { add, remove: () => overlay.setMap(null) };
}
