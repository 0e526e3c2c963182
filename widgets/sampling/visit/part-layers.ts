import { ringsOf } from '../../../src/domain/geometry/boundary';
import type { Bounds } from '../../../src/domain/geometry/point';
import type { Part } from '../../../src/domain/parts/part';
import type { Marker, Paint, Shape } from '../../../src/map/surface';

export type PartState = 'open' | 'next' | 'taken' | 'skipped';

const LINE = { stroke: '#17402a', weight: 1 };
const PAINTS: Record<PartState, Paint> = {
  open: { ...LINE, fill: '#ffffff', fillOpacity: 0.25 },
  next: { ...LINE, weight: 3, fill: '#f2b705', fillOpacity: 0.55 },
  taken: { ...LINE, fill: '#8fbcf0', fillOpacity: 0.7 },
  skipped: { ...LINE, dashed: true, fill: '#5b6660', fillOpacity: 0.55 },
};
const SIGNS: Partial<Record<PartState, string>> = { taken: '✓', skipped: '–' };

const POINT_RADIUS_M = 8;
/** More numbers than this hide the map. They appear as it is zoomed in. */
const MAX_NUMBERS = 80;

type StateOf = (part: Part) => PartState;
const allOpen: StateOf = () => 'open';

/** Each shape's id is its part's number. */
export function partShapes(parts: readonly Part[], stateOf = allOpen): Shape[] {
  return parts.map((part) => ({
    id: String(part.number),
    tappable: true,
    paint: PAINTS[stateOf(part)],
    figure: part.geometry
      ? { kind: 'polygon', rings: ringsOf({ ...part, polygon: [] }) }
      : { kind: 'circle', centre: part.location, radius: POINT_RADIUS_M },
  }));
}

export function partNumbers(
  parts: readonly Part[],
  view: Bounds | undefined,
  stateOf = allOpen,
): Marker[] {
  const inView = parts.filter(
    ({ location: { lat, lng } }) =>
      !view || (lat >= view.south && lat <= view.north && lng >= view.west && lng <= view.east),
  );
  return (inView.length > MAX_NUMBERS ? [] : inView).map((part) => ({
    id: `number-${part.number}`,
    at: part.location,
    kind: 'part',
    text: SIGNS[stateOf(part)] ?? String(part.number),
  }));
}
