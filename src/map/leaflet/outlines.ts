import { toPixel } from '../../domain/geometry/mercator';
import { boundsOf, circleRing, type LatLng } from '../../domain/geometry/point';
import type { Figure, Shape } from '../surface';
import { cornersToKeep } from './simplify';

/** A shape projected once onto the world at zoom 0, so that any view only scales it. */
export interface Projected {
  shape: Shape;
  lines: readonly (readonly LatLng[])[];
  /** The lines as x and y in turn, once they have been needed. */
  paths?: number[][];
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
/** The pixels that an outline may stray by. Painting costs by the corner, and most cannot be seen. */
const TOLERANCE = 0.5;

function linesOf(figure: Figure): Projected['lines'] {
  if (figure.kind === 'circle') return [circleRing(figure.centre, figure.radius)];
  return figure.kind === 'line' ? [figure.points] : figure.rings;
}

/** Only its box, which is all that a dot needs, or a shape that is out of sight. */
export function project(shape: Shape): Projected {
  const lines = linesOf(shape.figure);
  const item = { shape, lines, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const line of lines) {
    const bounds = boundsOf(line);
    if (!bounds) continue;
    const from = toPixel({ lat: bounds.north, lng: bounds.west }, 0);
    const to = toPixel({ lat: bounds.south, lng: bounds.east }, 0);
    item.left = Math.min(item.left, from.x);
    item.top = Math.min(item.top, from.y);
    item.right = Math.max(item.right, to.x);
    item.bottom = Math.max(item.bottom, to.y);
  }
  return item;
}

/** A plain array, because a typed one for each of thousands of lines is slow to make and to free. */
function projectLine(points: readonly LatLng[]): number[] {
  const path: number[] = [];
  for (const point of points) {
    const { x, y } = toPixel(point, 0);
    path.push(x, y);
  }
  return path;
}

function pathsOf(item: Projected): number[][] {
  return (item.paths ??= item.lines.map(projectLine));
}

function trace(pen: CanvasPath, item: Projected, view: View): void {
  for (const path of pathsOf(item)) {
    for (const index of cornersToKeep(path, TOLERANCE / view.scale)) {
      const x = (path[index] as number) * view.scale - view.x;
      const y = (path[index + 1] as number) * view.scale - view.y;
      if (index === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
    if (item.shape.figure.kind !== 'line') pen.closePath();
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
    const x = item.left * scale - view.x;
    const y = item.top * scale - view.y;
    const width = (item.right - item.left) * scale;
    const height = (item.bottom - item.top) * scale;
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

function encloses(item: Projected, x: number, y: number): boolean {
  let inside = false;
  for (const path of pathsOf(item)) {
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
