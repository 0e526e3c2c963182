/** Decides which of a client's areas each row of a file belongs to. */
import { contains, extentOf, type Boundary } from '../../domain/geometry/boundary';
import { boundsOf, type LatLng } from '../../domain/geometry/point';
import { groupBy } from '../../domain/group';
import { fold } from '../../domain/text';

export interface NamedArea extends Boundary {
  _id: string;
  name: string;
}

export interface PlacedRow {
  field: string;
  location: LatLng | null;
}

/** How the rows were matched, or why they were not. */
type Match = 'name' | 'position' | 'none' | 'several' | 'conflict';

/** The rows that share a field's name and a match, and so can be moved by hand together. */
export interface Place<Row> {
  key: string;
  field: string;
  match: Match;
  /** '' for none. */
  areaId: string;
  rows: Row[];
}

/** `Lote 07` is `lote-7`, but `1.2` is not `12`. */
function nameKey(name: string): string {
  const words = fold(name).match(/\p{L}+|\d+/gu) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, '')).join(' ');
}

function finderIn(areas: readonly NamedArea[]): (point: LatLng) => NamedArea[] {
  const boxed = areas.flatMap((area) => {
    const bounds = boundsOf(extentOf(area));
    return bounds ? { area, ...bounds } : [];
  });
  return (point) =>
    boxed
      .filter(({ south, north }) => point.lat >= south && point.lat <= north)
      .filter(
        ({ west, east, area }) => point.lng >= west && point.lng <= east && contains(area, point),
      )
      .map(({ area }) => area);
}

/** A name and a position that point to different areas are for the user to settle. */
function decide(named: NamedArea[], around: NamedArea[]): [Match, string] {
  const both = named.filter((area) => around.includes(area));
  if (named.length > 0 && around.length > 0 && both.length === 0) return ['conflict', ''];
  const [first, second] = [both, named, around].find(({ length }) => length > 0) ?? [];
  if (!first) return ['none', ''];
  if (second) return ['several', ''];
  return [named.length === 1 ? 'name' : 'position', first._id];
}

/** Those that found no area come first. */
export function placesOf<Row extends PlacedRow>(
  rows: readonly Row[],
  areas: readonly NamedArea[],
): Place<Row>[] {
  const byName = groupBy(areas, ({ name }) => nameKey(name));
  const around = finderIn(areas);
  const places = new Map<string, Place<Row>>();
  for (const row of rows) {
    const name = nameKey(row.field);
    const named = (name && byName.get(name)) || [];
    const [match, areaId] = decide(named, row.location ? around(row.location) : []);
    const key = `${name}|${match}|${areaId}`;
    const place = places.get(key) ?? { key, field: row.field, match, areaId, rows: [] };
    places.set(key, place);
    place.rows.push(row);
  }
  return [...places.values()].sort((a, b) => Number(a.areaId !== '') - Number(b.areaId !== ''));
}
