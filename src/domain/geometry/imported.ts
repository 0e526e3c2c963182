import { IMPORT_LIMITS, type SkipReason } from '../imports';
import { round } from '../numbers';
import { isClockwise, ringsOf, type Boundary, type MultiPolygon } from './boundary';
import { sweep } from './crossing';
import {
  centreOf,
  findStray,
  MIN_HECTARES,
  openRing,
  roundedSoundly,
  type Outline,
} from './outline';
import { roundPoint, type LatLng } from './point';
import { landOf, loopsOf, nestRings, ringKey, type NestedRing } from './rings';

const IMPORTED_DECIMALS = 7;

type Polygons = MultiPolygon['coordinates'];
type Ring = readonly LatLng[];

export interface ImportedOutline extends Outline {
  /** Every part and hole, closed and wound as GeoJSON asks, the largest part first. */
  geometry: MultiPolygon;
}

export type Imported =
  | { outline: ImportedOutline; fault?: undefined }
  | { outline?: undefined; fault: { reason: SkipReason; at?: LatLng } };

export function importedPoint([lng = NaN, lat = NaN]: readonly number[]): LatLng {
  return roundPoint({ lat, lng }, IMPORTED_DECIMALS);
}

/** A ring as GeoJSON has it: closed, and anticlockwise unless it is a hole. */
export function positionsOf(ring: Ring, isHole = false): number[][] {
  const [first, ...rest] = ring;
  if (!first) return [];
  const wound = isClockwise(ring) === isHole ? rest : rest.toReversed();
  return [first, ...wound, first].map(({ lat, lng }) => [lng, lat]);
}

/** Each part with its holes, in the order of the rings. */
export function geometryOf(nested: readonly NestedRing[]): MultiPolygon {
  const coordinates = nested
    .filter(({ holeIn }) => !holeIn)
    .map((part) => [
      positionsOf(part.ring),
      ...nested.filter(({ holeIn }) => holeIn === part).map(({ ring }) => positionsOf(ring, true)),
    ]);
  return { type: 'MultiPolygon', coordinates };
}

/** Each distinct loop, with the number of the polygon that it came in. */
function distinctLoops(polygons: Ring[][]): Map<Ring, number> {
  const loops = polygons.flatMap((rings, part) =>
    rings.flatMap(loopsOf).map((loop): [Ring, number] => [loop, part]),
  );
  if (loops.length < 2) return new Map(loops);
  return new Map(new Map(loops.map((entry) => [ringKey(entry[0]), entry])).values());
}

/** Rounds, checks and measures a file's polygons. The preview and the server both decide with this. */
export function importOutline(polygons: Polygons): Imported {
  return roundedSoundly(IMPORTED_DECIMALS, (decimals) => importedTo(decimals, polygons));
}

function importedTo(decimals: number, polygons: Polygons): Imported {
  const { areaVertices, areaRings, areaHectares } = IMPORT_LIMITS;
  if (polygons.flat(2).length > areaVertices) return { fault: { reason: 'too_intricate' } };
  const pointOf = ([lng = NaN, lat = NaN]: number[]): LatLng => roundPoint({ lat, lng }, decimals);
  const given = polygons.map((rings) => rings.map((ring) => openRing(ring.map(pointOf))));
  if (given.flat().some(findStray)) return { fault: { reason: 'out_of_range' } };

  const loops = distinctLoops(given);
  if (loops.size === 0) return { fault: { reason: 'too_few_points' } };
  const crossing = loops.size > areaRings ? 'too_intricate' : sweep([...loops.keys()]);
  if (crossing === 'too_intricate') return { fault: { reason: crossing } };
  if (crossing) return { fault: { reason: 'crossed', at: crossing.at } };

  const nested = nestRings([...loops.keys()]);
  const stray = nested.find(
    ({ ring, holeIn }) => holeIn && loops.get(ring) !== loops.get(holeIn.ring),
  );
  if (stray) return { fault: { reason: 'overlapping', at: stray.ring[0] } };
  const size = landOf(nested);
  if (size < MIN_HECTARES) return { fault: { reason: 'no_area' } };
  if (size > areaHectares) return { fault: { reason: 'too_large' } };

  const polygon = [...(nested[0]?.ring ?? [])];
  const geometry = geometryOf(nested);
  return { outline: { polygon, geometry, location: centreOf(polygon), areaSize: round(size, 6) } };
}

/** The same for any two boundaries of the same shape and place, whether drawn or imported. */
export function shapeKey(boundary: Boundary): string {
  const rings = ringsOf(boundary).map((ring) => ringKey(openRing(ring)));
  return rings.sort().join(';') || `${boundary.location?.lng} ${boundary.location?.lat}`;
}
