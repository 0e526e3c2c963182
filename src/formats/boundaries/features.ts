import { shorten } from '../../domain/text';
import { isJson } from '../json';
import { cleanText } from '../text';

export type Position = number[];

/** A feature as its file has it, in the file's own grid. */
export interface Feature {
  polygons: Position[][][];
  lines: Position[][];
  points: Position[];
  /** Some coordinate is not a number. The rest would give a shape, but not the right one. */
  damaged: boolean;
  properties: Record<string, string>;
}

export interface Layer {
  features: Feature[];
  /** The grid that the file states, as WKT or as a name with an EPSG code. */
  grid: string | null;
}

/** With its ellipsis, the longest name that an area can have, even in characters of two units. */
const MAX_PROPERTY = 99;
const MAX_NAME = 200;

function propertiesOf(given: unknown): Record<string, string> {
  const entries = Object.entries(isJson(given) ? given : {}).flatMap(([key, value]) => {
    if (typeof value !== 'string' && !Number.isFinite(value)) return [];
    const text = cleanText(String(value));
    return text ? [[key, text.length > MAX_NAME ? shorten(text, MAX_PROPERTY) : text]] : [];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}

function coordinateOf(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() ? Number(value.replace(',', '.')) : NaN;
}

/** Sorts a GeoJSON geometry into polygons, lines and points, trusting nothing about its shape. */
export function featureOf(geometry: unknown, properties: unknown): Feature {
  const feature: Feature = {
    polygons: [],
    lines: [],
    points: [],
    damaged: false,
    properties: propertiesOf(properties),
  };

  function listOf(value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    feature.damaged = true;
    return [];
  }
  function point(value: unknown): Position {
    const [x, y] = listOf(value);
    const position = [coordinateOf(x), coordinateOf(y)];
    if (!position.every(Number.isFinite)) feature.damaged = true;
    return position;
  }
  const line = (value: unknown): Position[] => listOf(value).map(point);

  const pending = [geometry];
  for (const next of pending) {
    if (!isJson(next)) continue;
    const type = String(next.type).toLowerCase();
    if (type === 'geometrycollection') {
      for (const member of listOf(next.geometries)) pending.push(member);
      continue;
    }
    for (const part of type.startsWith('multi') ? listOf(next.coordinates) : [next.coordinates]) {
      if (type.endsWith('polygon')) feature.polygons.push(listOf(part).map(line));
      else if (type.endsWith('linestring')) feature.lines.push(line(part));
      else if (type.endsWith('point')) feature.points.push(point(part));
    }
  }
  return feature;
}

export function positionsIn({ polygons, lines, points }: Feature): Position[] {
  return [polygons.flat(2), lines.flat(), points].flat();
}

export function startOf({ polygons, lines, points }: Feature): Position | undefined {
  return polygons[0]?.[0]?.[0] ?? lines[0]?.[0] ?? points[0];
}
