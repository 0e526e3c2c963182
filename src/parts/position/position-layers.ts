import type { Fix } from '../../device/position';
import type { Marker, Shape } from '../../map/surface';

export const POSITION_COLOUR = '#1a73e8';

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
