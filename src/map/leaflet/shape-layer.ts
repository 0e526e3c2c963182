import type L from 'leaflet';
import { Bounds } from 'leaflet/src/geometry/Bounds';
import type { Placed, Shape } from '../surface';
import { paintAll, project, shapeAt, type Projected } from './outlines';

export interface ShapeLayer {
  add: (shape: Shape) => Placed<Shape>;
  at: (place: L.LatLng) => Shape | null;
  stop: () => void;
}

/** Pixels painted beyond each edge. A drag or a pinch paints again only when it has used them up. */
const MARGIN = 16;

/**
 * Every shape on one canvas. Leaflet's own vector layers are an object each and project every
 * corner again at each zoom, which takes seconds with a district's fields.
 */
export function addShapeLayer(map: L.Map): ShapeLayer {
  const items = new Set<Projected>();
  const canvas = map.getPanes().overlayPane.appendChild(document.createElement('canvas'));
  canvas.className = 'leaflet-zoom-animated';
  const context = canvas.getContext('2d');
  let painted: { corner: L.Point; size: L.Point; zoom: number } | undefined;
  let frame = 0;
  let isZooming = false;

  function paint(): void {
    frame = 0;
    // A canvas takes megabytes once it is painted, even with nothing.
    if (!context || isZooming || (!painted && items.size === 0)) return;
    const size = map.getSize().add([2 * MARGIN, 2 * MARGIN]);
    const offset = map.containerPointToLayerPoint([-MARGIN, -MARGIN]).round();
    const density = Math.min(devicePixelRatio, 2);
    const pixels = size.multiplyBy(density).round();
    if (canvas.width !== pixels.x || canvas.height !== pixels.y) {
      Object.assign(canvas, { width: pixels.x, height: pixels.y });
      Object.assign(canvas.style, { width: `${size.x}px`, height: `${size.y}px` });
    }
    canvas.style.transform = `translate(${offset.x}px, ${offset.y}px)`;
    painted = { corner: offset.add(map.getPixelOrigin()), size, zoom: map.getZoom() };

    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, size.x, size.y);
    const { x, y } = painted.corner;
    const scale = 2 ** painted.zoom;
    paintAll(context, items, { scale, x, y, width: size.x, height: size.y });
  }

  /** While the map zooms, the last painting is stretched to where it belongs. */
  function stretch(centre: L.LatLng, zoom: number): void {
    if (!painted) return;
    const factor = 2 ** (zoom - painted.zoom);
    const mapCorner = map.project(centre, zoom).subtract(map.getSize().divideBy(2));
    const { x, y } = map.containerPointToLayerPoint(
      painted.corner.multiplyBy(factor).subtract(mapCorner),
    );
    canvas.style.transform = `translate(${x}px, ${y}px) scale(${factor})`;
  }

  const follow = (): void => stretch(map.getCenter(), map.getZoom());

  function isViewPainted(): boolean {
    if (!painted) return false;
    const { corner, size, zoom } = painted;
    const factor = 2 ** (map.getZoom() - zoom);
    const covered = new Bounds(corner.multiplyBy(factor), corner.add(size).multiplyBy(factor));
    return covered.contains(map.getPixelBounds());
  }

  function paintSoon(): void {
    frame ||= requestAnimationFrame(paint);
  }

  map.on({
    zoomanim: ({ center, zoom }) => {
      isZooming = true;
      stretch(center, zoom);
    },
    zoom: follow,
    viewreset: follow,
    zoomend: () => (isZooming = false),
    move: () => isViewPainted() || paintSoon(),
    moveend: paintSoon,
  });

  function place(shape: Shape): Projected {
    const item = project(shape);
    items.add(item);
    paintSoon();
    return item;
  }

  return {
    add(shape) {
      let item = place(shape);
      return {
        update(next) {
          items.delete(item);
          item = place(next);
        },
        remove() {
          items.delete(item);
          paintSoon();
        },
      };
    },
    at(place) {
      const { x, y } = map.project(place, 0);
      return shapeAt(items, x, y, 2 ** map.getZoom());
    },
    stop: () => cancelAnimationFrame(frame),
  };
}
