import polylabel from 'polylabel';
import { importedPoint } from '../geometry/imported';
import { mapped, type Land } from '../geometry/land';
import type { Plane } from '../geometry/plane';
import { round } from '../numbers';
import type { Unnumbered } from './part';

const PRECISION_M = 0.5;

/** Land as a part. Its location is the place farthest from its edges, so it is never in a hole. */
export function partOn(land: Land, plane: Plane, name = ''): Unnumbered {
  const { geometry, hectares } = mapped(land, plane);
  const [largest = []] = geometry.coordinates;
  const rings = largest.map((ring) =>
    ring.map((position): [number, number] => {
      const { x, y } = plane.toSpot(importedPoint(position));
      return [x, y];
    }),
  );
  const [x = 0, y = 0] = polylabel(rings, PRECISION_M);
  const { lat, lng } = plane.toPoint({ x, y });
  return { name, location: importedPoint([lng, lat]), geometry, hectares: round(hectares, 6) };
}
