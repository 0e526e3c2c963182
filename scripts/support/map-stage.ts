/** Runs in a page: the map as the widgets use it, with nothing else around it. */
import type { MultiPolygon } from '../../src/domain/geometry/boundary';
import { boundsOf, DEFAULT_CENTRE, type Bounds } from '../../src/domain/geometry/point';
import { createLeafletMap } from '../../src/map/leaflet';
import { reconciler } from '../../src/map/reconcile';
import { areaShape } from '../../src/parts/map/area-shape';
import { adoptStyles } from '../../src/ui/styles';
import type { LayerResult } from '../../src/contract/results/layers';
import type { Look } from '../../src/domain/readings/looks';
import type { Viewport } from '../../src/map/surface';
import layerCss from '../../src/parts/layers/layers.css?inline';
import { paintOf } from '../../src/parts/layers/looks';
import { layerMarkers } from '../../src/parts/layers/markers';
import mapCss from '../../src/parts/map/map.css?inline';

const PADDING = { top: 32, right: 32, bottom: 32, left: 32 };
const ignore = (): void => undefined;

const LOOKS: Look[] = [
  'high',
  'medium',
  'low',
  'clear',
  'low',
  'medium',
  'old',
  'low',
  'clear',
  'low',
];

/** A tenth of the fields are high, and a tenth are old. */
function resultOf(index: number): LayerResult {
  const look = LOOKS[index % LOOKS.length] ?? 'none';
  return { areaId: String(index), look, isOld: look === 'old' };
}

/** Draws the fields, and gives a function that shows a part of their extent, named in fractions of it. */
export async function draw(
  fields: MultiPolygon[],
  isColoured = false,
): Promise<(part: Bounds) => void> {
  let viewport: Viewport | null = null;
  const results = new Map(
    isColoured ? fields.map((_field, index) => [String(index), resultOf(index)]) : [],
  );
  const surface = createLeafletMap(document.getElementById('map') as HTMLElement, {
    tiles: null,
    centre: DEFAULT_CENTRE,
    zoom: 17,
    wheelZoom: true,
    units: 'metric',
    events: {
      onTap: ignore,
      onMarkerTap: ignore,
      onMarkerDrag: ignore,
      onViewport: (seen) => (viewport = seen),
    },
    onRefused: ignore,
  });
  adoptStyles(document, surface.styles);
  const shapes = fields.flatMap((geometry, index) =>
    areaShape(
      { _id: String(index), status: 'COMPLETED', geometry, polygon: [], location: null },
      isColoured ? paintOf(results.get(String(index))) : undefined,
    ),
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
  if (isColoured) {
    adoptStyles(document, mapCss + layerCss);
    const named = shapes.map(({ id, figure }) => ({
      _id: id,
      name: id,
      location: (figure.kind === 'polygon' && figure.rings[0]?.[0]) || null,
    }));
    reconciler(surface.addMarker).show(layerMarkers(named, results, viewport, String));
  }
  const lat = (fraction: number): number => all.south + fraction * (all.north - all.south);
  const lng = (fraction: number): number => all.west + fraction * (all.east - all.west);
  return ({ south, west, north, east }) =>
    surface.fit(
      { south: lat(south), north: lat(north), west: lng(west), east: lng(east) },
      PADDING,
      22,
    );
}
