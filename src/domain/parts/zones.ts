import type { MultiPolygon } from '../geometry/boundary';
import { importOutline } from '../geometry/imported';
import { flatten, joined, shared, squareMetres, without, type Land } from '../geometry/land';
import type { Plane } from '../geometry/plane';
import type { Divided, Unnumbered } from './part';
import { partOn } from './placing';

export interface GivenZone {
  name: string;
  geometry: MultiPolygon;
}

/** Neighbours in a file overlap by this much of the smaller one through rounding alone. */
const NEGLIGIBLE_SHARE = 0.002;
const MIN_SQUARE_METRES = 1;

function overlap(a: Land, b: Land): boolean {
  const smaller = Math.min(squareMetres(a), squareMetres(b));
  return squareMetres(shared(a, b)) > NEGLIGIBLE_SHARE * smaller;
}

/** Zones clipped to the field. With `trim`, land that two of them claim stays with the earlier one. */
export function clippedZones(
  field: Land,
  plane: Plane,
  zones: readonly GivenZone[],
  trim: boolean,
): Divided<Unnumbered> {
  const kept: { name: string; land: Land }[] = [];
  let claimed: Land = [];
  for (const { name, geometry } of zones) {
    const { outline } = importOutline(geometry.coordinates);
    if (!outline) return { fault: { reason: 'bad_zone', names: [name] } };
    const inside = shared(field, flatten(outline, plane));
    if (squareMetres(inside) < MIN_SQUARE_METRES)
      return { fault: { reason: 'outside_area', names: [name] } };

    const land = without(inside, claimed);
    const mustStandClear = !trim || squareMetres(land) < MIN_SQUARE_METRES;
    const rival = mustStandClear && kept.find((other) => overlap(other.land, inside));
    if (rival) return { fault: { reason: 'zones_overlap', names: [rival.name, name] } };
    if (squareMetres(land) < MIN_SQUARE_METRES)
      return { fault: { reason: 'bad_zone', names: [name] } };
    kept.push({ name, land });
    claimed = joined(claimed, land);
  }
  return { parts: kept.map(({ name, land }) => partOn(land, plane, name)) };
}
