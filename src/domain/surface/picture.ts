/** A field's map as paths, which the screen draws as SVG and the PDF as they are. */
import type { Boundary, MultiPolygon } from '../geometry/boundary';
import type { LatLng } from '../geometry/point';
import { pathOf, sketch } from '../geometry/sketch';
import { classColour, rankOf, type PlaceAmount } from './field-surface';

/** Of a place that has no amount. */
export const BLANK_COLOUR = '#ffffff';
export const PRESENT_COLOUR = '#f2b705';
const UNSAMPLED_COLOUR = '#d3d8d4';
const EDGES = { dark: '#3c4640', light: '#e6e1f5' };

interface Scene {
  boundary: Boundary;
  places: readonly { location: LatLng; geometry: MultiPolygon | null }[];
  amounts: ReadonlyMap<number, PlaceAmount>;
  breaks: readonly number[];
  /** With none, the places are coloured as cells. */
  zones: readonly { rank: number; geometry: MultiPolygon }[];
}

interface PlaceMark {
  place: number;
  x: number;
  y: number;
  /** Empty where it is drawn as a dot. */
  path: string;
  fill: string;
  edge: string;
  /** Its fill needs light text. */
  isDark: boolean;
}

export interface Picture {
  outline: string;
  /** The colour of what no zone or cell covers. Under a surface, that is where nothing was detected. */
  land: string;
  zones: { path: string; fill: string }[];
  marks: PlaceMark[];
  dotRadius: number;
}

export function pictureOf(scene: Scene, box: { width: number; height: number }): Picture {
  const { boundary, places, amounts, breaks, zones } = scene;
  const locations = places.map(({ location }) => location);
  const { path: outline, place: put } = sketch(boundary, { ...box, padding: 8 }, locations);
  const pathFor = (geometry: MultiPolygon): string =>
    pathOf({ geometry, polygon: [], location: null }, put);

  const marks = [...amounts].flatMap(([place, amount]): PlaceMark | [] => {
    const { location, geometry } = places[place] ?? {};
    if (!location) return [];
    const path = geometry && zones.length === 0 ? pathFor(geometry) : '';
    const mark = { place, path, edge: EDGES.dark, ...put(location) };
    if (typeof amount !== 'number')
      return { ...mark, fill: amount === 'absent' ? BLANK_COLOUR : PRESENT_COLOUR, isDark: false };
    const rank = rankOf(amount, breaks);
    const isDark = rank > 0.6 * breaks.length;
    return {
      ...mark,
      fill: classColour(rank, breaks),
      isDark,
      edge: isDark ? EDGES.light : EDGES.dark,
    };
  });
  const spacing = Math.min(box.width, box.height) / Math.sqrt(places.length || 1);
  return {
    outline,
    land: zones.length > 0 ? BLANK_COLOUR : UNSAMPLED_COLOUR,
    zones: zones.map(({ rank, geometry }) => ({
      path: pathFor(geometry),
      fill: classColour(rank, breaks),
    })),
    marks,
    dotRadius: Math.min(box.width / 30, spacing / (zones.length > 0 ? 7 : 3.5)),
  };
}
