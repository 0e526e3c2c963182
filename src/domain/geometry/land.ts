/** Land as shapes on a flat map, which can be cut and joined. */
import { areaPaths, difference, FillRule, intersect, union, type Paths64 } from 'clipper2-ts';
import { outlineRings, type Boundary, type MultiPolygon } from './boundary';
import { boxOf } from './ground';
import { geometryOf, importedPoint } from './imported';
import type { Plane, Spot } from './plane';
import type { LatLng } from './point';
import { landOf, loopsOf, nestRings } from './rings';

/** Rings in whole centimetres, with holes wound against their outer rings. */
export type Land = Paths64;

const CM_PER_METRE = 100;

export function landWithin(rings: readonly (readonly Spot[])[]): Land {
  const cornerAt = ({ x, y }: Spot): Spot => ({
    x: Math.round(x * CM_PER_METRE),
    y: Math.round(y * CM_PER_METRE),
  });
  return union(
    rings.map((ring) => ring.map(cornerAt)),
    FillRule.EvenOdd,
  );
}

export function flatten(boundary: Boundary, { toSpot }: Plane): Land {
  return landWithin(outlineRings(boundary).map((ring) => ring.map(toSpot)));
}

export const shared = (a: Land, b: Land): Land => intersect(a, b, FillRule.NonZero);
export const without = (a: Land, b: Land): Land => difference(a, b, FillRule.NonZero);
export const joined = (a: Land, b: Land): Land => union(a, b, FillRule.NonZero);

export function squareMetres(land: Land): number {
  return areaPaths(land) / CM_PER_METRE ** 2;
}

const inMetres = ({ x, y }: Spot): Spot => ({ x: x / CM_PER_METRE, y: y / CM_PER_METRE });

export interface Box {
  low: Spot;
  high: Spot;
}

export function boxAround(land: Land): Box {
  return boxOf(land.flat().map(inMetres));
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

export interface Mapped {
  /** The largest piece comes first. */
  geometry: MultiPolygon;
  hectares: number;
}

/** Puts land back on the earth. */
export function mapped(land: Land, { toPoint }: Plane): Mapped {
  function pointAt(corner: Spot): LatLng {
    const { lat, lng } = toPoint(inMetres(corner));
    return importedPoint([lng, lat]);
  }
  const rings = nestRings(land.flatMap((ring) => loopsOf(ring.map(pointAt))));
  const nested = rings.filter(({ size }) => size > 0);
  return { geometry: geometryOf(nested), hectares: landOf(nested) };
}
