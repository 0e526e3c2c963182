import { toPixel } from '../../domain/geometry/mercator';
import { circleRing, type LatLng } from '../../domain/geometry/point';
import type { Figure, Shape } from '../surface';

/** A shape projected once onto the world at zoom 0, so that any view only scales it. */
export interface Projected {
  shape: Shape;
  /** x and y in turn. */
  paths: Float64Array[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Which part of that world a canvas shows. */
export interface View {
  /** Its pixels to one of zoom 0's. */
  scale: number;
  /** Of the canvas's corner, in its own pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Below this many pixels an outline would cover its fill, and cost ten times as much as a dot. */
const DOT_BELOW = 5;
const SMALLEST_DOT = 2;
/** A corner this close to the last one cannot be seen. */
const FINEST = 1;

function pathsOf(figure: Figure): readonly (readonly LatLng[])[] {
  if (figure.kind === 'circle') return [circleRing(figure.centre, figure.radius)];
  return figure.kind === 'line' ? [figure.points] : figure.rings;
}

export function project(shape: Shape): Projected {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const paths = pathsOf(shape.figure).map((points) => {
    const path = new Float64Array(points.length * 2);
    points.forEach((point, index) => {
      const { x, y } = toPixel(point, 0);
      path[index * 2] = x;
      path[index * 2 + 1] = y;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
    });
    return path;
  });
  return { shape, paths, ...box };
}

function trace(pen: CanvasPath, { shape, paths }: Projected, view: View): void {
  for (const path of paths) {
    let [lastX, lastY] = [0, 0];
    for (let index = 0; index < path.length; index += 2) {
      const x = (path[index] as number) * view.scale - view.x;
      const y = (path[index + 1] as number) * view.scale - view.y;
      if (index === 0) pen.moveTo(x, y);
      else if (Math.abs(x - lastX) + Math.abs(y - lastY) >= FINEST) pen.lineTo(x, y);
      else continue;
      lastX = x;
      lastY = y;
    }
    if (shape.figure.kind !== 'line') pen.closePath();
  }
}

function outline(context: CanvasRenderingContext2D, item: Projected, view: View): void {
  const { stroke, weight, fill, fillOpacity = 1, dashed } = item.shape.paint;
  context.beginPath();
  trace(context, item, view);
  if (fill) {
    context.globalAlpha = fillOpacity;
    context.fillStyle = fill;
    context.fill('evenodd');
  }
  context.globalAlpha = 1;
  context.strokeStyle = stroke;
  context.lineWidth = weight;
  if (dashed) context.setLineDash([6, 8]);
  context.stroke();
  if (dashed) context.setLineDash([]);
}

export function paintAll(
  context: CanvasRenderingContext2D,
  items: Iterable<Projected>,
  view: View,
): void {
  const { scale } = view;
  context.lineJoin = 'bevel';
  // Setting a colour parses it, which thousands of dots in a row need only once.
  let dotColour: string | undefined;
  for (const item of items) {
    const [x, y] = [item.left * scale - view.x, item.top * scale - view.y];
    const [width, height] = [(item.right - item.left) * scale, (item.bottom - item.top) * scale];
    if (x > view.width || y > view.height || x + width < 0 || y + height < 0) continue;
    if (Math.max(width, height) >= DOT_BELOW) {
      outline(context, item, view);
      dotColour = undefined;
      continue;
    }
    const { fill, stroke } = item.shape.paint;
    if (dotColour !== (fill ?? stroke)) context.fillStyle = dotColour = fill ?? stroke;
    context.fillRect(x, y, Math.max(width, SMALLEST_DOT), Math.max(height, SMALLEST_DOT));
  }
}

function encloses({ paths }: Projected, x: number, y: number): boolean {
  let inside = false;
  for (const path of paths) {
    for (let a = 0, b = path.length - 2; a < path.length; b = a, a += 2) {
      const [ax = 0, ay = 0, bx = 0, by = 0] = [path[a], path[a + 1], path[b], path[b + 1]];
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    }
  }
  return inside;
}

/** The uppermost tappable shape at a point of the world. A dot is hit from a few pixels away. */
export function shapeAt(
  items: Iterable<Projected>,
  x: number,
  y: number,
  scale: number,
): Shape | null {
  const reach = DOT_BELOW / scale;
  let found: Shape | null = null;
  for (const item of items) {
    const { shape, left, right, top, bottom } = item;
    if (
      !shape.tappable ||
      x < left - reach ||
      x > right + reach ||
      y < top - reach ||
      y > bottom + reach
    )
      continue;
    if (Math.max(right - left, bottom - top) < reach || encloses(item, x, y)) found = shape;
  }
  return found;
}
