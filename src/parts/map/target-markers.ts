import type { LatLng } from '../../domain/geometry/point';
import type { Marker } from '../../map/surface';

/** A cross on each place where a core is planned. */
export function targetMarkers(targets: readonly LatLng[]): Marker[] {
  return targets.map((at, index) => ({ id: `target-${index}`, at, kind: 'target' }));
}
