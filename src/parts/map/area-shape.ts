import { AREA_COLOURS, AREA_FILL_OPACITY, type AreaStatus } from '../../domain/areas';
import { CIRCLE_RADIUS_M, ringsOf, type Boundary } from '../../domain/geometry/boundary';
import type { Paint, Shape } from '../../map/surface';

/** Where a crop does worst. No status has this colour. */
export const ISSUE_COLOUR = '#9c3fc4';

/** A field that points are being placed in, where a status colour would hide them. */
export const WORKED_FIELD = { stroke: '#2f9e5f', fill: '#2f9e5f', fillOpacity: 0.2 };

type Place = Boundary & { _id: string; status?: AreaStatus };

/** An area in its status colour: its outline, or a circle when it has only a location. */
export function areaShape(area: Place, paint?: Partial<Paint>): Shape[] {
  const rings = ringsOf(area);
  const shape = {
    id: area._id,
    tappable: true,
    paint: {
      stroke: '#ffffff',
      weight: 2,
      fill: area.status && AREA_COLOURS[area.status],
      fillOpacity: AREA_FILL_OPACITY,
      ...paint,
    },
  };
  if (rings.length > 0) return [{ ...shape, figure: { kind: 'polygon', rings } }];
  if (!area.location) return [];
  return [{ ...shape, figure: { kind: 'circle', centre: area.location, radius: CIRCLE_RADIUS_M } }];
}
