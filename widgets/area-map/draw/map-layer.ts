import type { LatLng } from '../../../src/domain/geometry/point';
import type { MapEvents, Marker, Shape } from '../../../src/map/surface';

/** What a drawing puts on the map, and hears from it. */
export interface DrawingLayer extends Pick<MapEvents, 'onMarkerTap' | 'onMarkerDrag'> {
  shapes: Shape[];
  markers: Marker[];
  onTap: (at: LatLng) => void;
}
