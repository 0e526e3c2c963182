import { cornersOf, type Drawing } from '../../domain/geometry/drawing';
import { MIN_OUTLINE_POINTS } from '../../domain/geometry/outline';
import type { Bounds, LatLng } from '../../domain/geometry/point';
import type { Shape } from '../../map/surface';

/** The start of a handle's id. Its corner's index follows. */
export const CORNER = 'corner-';

/** More than this would bury the outline under its own handles. */
const MAX_HANDLES = 200;

/** The corners that get a handle, with their indexes: those in view of a long ring, or null if still too many. */
export function cornersToShow(corners: LatLng[], view?: Bounds): [number, LatLng][] | null {
  const all = [...corners.entries()];
  if (all.length <= MAX_HANDLES || !view) return all;
  const { south, west, north, east } = view;
  const inView = all.filter(
    ([, { lat, lng }]) => lat > south && lat < north && lng > west && lng < east,
  );
  return inView.length <= MAX_HANDLES ? inView : null;
}

export function drawingShapes(drawing: Drawing, colour: string): Shape[] {
  const line = { stroke: colour, weight: 3 };
  const rings = drawing.rings.filter(({ length }) => length >= MIN_OUTLINE_POINTS);
  const points = cornersOf(drawing);
  const shapes: Shape[] = [];
  if (rings.length > 0) {
    const paint = { ...line, fill: colour, fillOpacity: 0.35 };
    shapes.push({ id: 'drawing', figure: { kind: 'polygon', rings }, paint });
  }
  if (points.length === 2)
    shapes.push({ id: 'first-side', figure: { kind: 'line', points }, paint: line });
  return shapes;
}
