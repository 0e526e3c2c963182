import { contains, type Boundary } from '../geometry/boundary';
import { groundOf } from '../geometry/ground';
import { importedPoint } from '../geometry/imported';
import { flatten } from '../geometry/land';
import { gapBetween, planeAt, type Plane } from '../geometry/plane';
import type { LatLng } from '../geometry/point';
import { routeThrough } from '../geometry/route';
import { gridCells } from './grid';
import { MAX_PARTS, type Divided, type Unnumbered } from './part';
import { clippedZones, type GivenZone } from './zones';

interface GivenPoint {
  name: string;
  location: LatLng;
}

/** One of these says how to divide. */
export interface Recipe {
  /** The side of a cell in metres, and the degrees by which its rows turn clockwise from east. */
  grid?: { size: number; angle: number };
  zones?: readonly GivenZone[];
  trim?: boolean;
  points?: readonly GivenPoint[];
}

const RADIANS = Math.PI / 180;
/** No phone tells two places apart that are nearer than this. */
const SAME_POINT_M = 1;

/** The angle at which a grid runs along the field's sides, from -45 to 45 degrees. */
export function naturalAngle(boundary: Boundary): number {
  const degrees = Math.round(-(groundOf(boundary)?.turn ?? 0) / RADIANS);
  return ((degrees + 405) % 90) - 45;
}

function checkedPoints(
  boundary: Boundary,
  { toSpot }: Plane,
  points: readonly GivenPoint[],
): Divided<Unnumbered> {
  const outside = points.filter(({ location }) => !contains(boundary, location));
  if (outside.length > 0)
    return { fault: { reason: 'outside_area', names: outside.map(({ name }) => name) } };
  const spots = points.map(({ name, location }) => ({ name, ...toSpot(location) }));
  for (const spot of spots) {
    const twin = spots.find((other) => other !== spot && gapBetween(spot, other) < SAME_POINT_M);
    if (twin) return { fault: { reason: 'same_point', names: [spot.name, twin.name] } };
  }
  const parts = points.map(({ name, location: { lat, lng } }) => ({
    name,
    location: importedPoint([lng, lat]),
    geometry: null,
    hectares: 0,
  }));
  return { parts };
}

/** Starts at the west, so that the same parts get the same numbers in whatever order they come. */
function alongWalk({ parts, fault }: Divided<Unnumbered>, plane: Plane): Divided<Unnumbered> {
  if (fault) return { fault };
  const stops = parts.map((part) => ({ part, ...plane.toSpot(part.location) }));
  const route = routeThrough(stops.sort((a, b) => a.x - b.x || a.y - b.y));
  return { parts: route.map(({ part }) => part) };
}

function inWalkingOrder(boundary: Boundary, origin: LatLng, recipe: Recipe): Divided<Unnumbered> {
  const { grid, zones, points = [], trim = false } = recipe;
  const plane = planeAt(origin, -(grid?.angle ?? 0) * RADIANS);
  if (grid) return gridCells(flatten(boundary, plane), plane, grid.size);
  if (zones) return alongWalk(clippedZones(flatten(boundary, plane), plane, zones, trim), plane);
  if (points.length > MAX_PARTS)
    return { fault: { reason: 'too_many_parts', count: points.length } };
  return alongWalk(checkedPoints(boundary, plane, points), plane);
}

/** Divides an area into numbered parts. The preview and the server both decide with this. */
export function divide(boundary: Boundary, recipe: Recipe): Divided {
  const origin = boundary.location ?? boundary.polygon[0];
  if (!origin) return { fault: { reason: 'too_few_parts', count: 0 } };
  const { parts, fault } = inWalkingOrder(boundary, origin, recipe);
  if (fault) return { fault };
  const count = parts.length;
  if (count < 2) return { fault: { reason: 'too_few_parts', count } };
  if (count > MAX_PARTS) return { fault: { reason: 'too_many_parts', count } };
  return { parts: parts.map((part, index) => ({ ...part, number: index + 1 })) };
}
