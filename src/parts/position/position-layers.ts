import type { Fix } from '../../device/position';
import type { LatLng } from '../../domain/geometry/point';
import type { Marker, Shape } from '../../map/surface';

const POSITION_COLOUR = '#1a73e8';

/** Where the device is, and the circle that it is somewhere in. */
export function positionLayers(fix: Fix | null): { shapes: Shape[]; markers: Marker[] } {
  if (!fix) return { shapes: [], markers: [] };
  const paint = { stroke: POSITION_COLOUR, weight: 1, fill: POSITION_COLOUR, fillOpacity: 0.15 };
  return {
    shapes: [
      { id: 'accuracy', figure: { kind: 'circle', centre: fix, radius: fix.accuracy }, paint },
    ],
    markers: [{ id: 'position', at: fix, kind: 'position' }],
  };
}

/** The same, with a line to where the user is heading. */
export function wayLayers(fix: Fix | null, next?: LatLng): { shapes: Shape[]; markers: Marker[] } {
  const here = positionLayers(fix);
  if (!fix || !next) return here;
  const paint = { stroke: POSITION_COLOUR, weight: 3, dashed: true };
  const way: Shape = { id: 'way', figure: { kind: 'line', points: [fix, next] }, paint };
  return { ...here, shapes: [...here.shapes, way] };
}
