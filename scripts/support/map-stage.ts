/** Runs in a page: the map as the widgets use it, with nothing else around it. */
import type { MultiPolygon } from '../../src/domain/geometry/boundary';
import { boundsOf, DEFAULT_CENTRE, type Bounds } from '../../src/domain/geometry/point';
import { createLeafletMap } from '../../src/map/leaflet';
import { reconciler } from '../../src/map/reconcile';
import { areaShape } from '../../src/parts/map/area-shape';
import { adoptStyles } from '../../src/ui/styles';

const PADDING = { top: 32, right: 32, bottom: 32, left: 32 };
const ignore = (): void => undefined;

/** Draws the fields, and gives a function that shows a part of their extent, named in fractions of it. */
export async function draw(fields: MultiPolygon[]): Promise<(part: Bounds) => void> {
  const surface = createLeafletMap(document.getElementById('map') as HTMLElement, {
    tiles: null,
    centre: DEFAULT_CENTRE,
    zoom: 17,
    wheelZoom: true,
    events: { onTap: ignore, onMarkerTap: ignore, onMarkerDrag: ignore, onViewport: ignore },
    onRefused: ignore,
  });
  adoptStyles(document, surface.styles);
  const shapes = fields.flatMap((geometry, index) =>
    areaShape({ _id: String(index), status: 'COMPLETED', geometry, polygon: [], location: null }),
  );
  const corners = shapes.flatMap(
    ({ figure }) => (figure.kind === 'polygon' && figure.rings[0]) || [],
  );
  const all = boundsOf(corners) as Bounds;
  surface.fit(all, PADDING, 22);

  await new Promise<void>((resolve) => {
    let placed = 0;
    reconciler((shape: (typeof shapes)[number]) => {
      if (++placed === shapes.length) queueMicrotask(resolve);
      return surface.addShape(shape);
    }).show(shapes);
  });
  const lat = (fraction: number): number => all.south + fraction * (all.north - all.south);
  const lng = (fraction: number): number => all.west + fraction * (all.east - all.west);
  return ({ south, west, north, east }) =>
    surface.fit(
      { south: lat(south), north: lat(north), west: lng(west), east: lng(east) },
      PADDING,
      22,
    );
}
