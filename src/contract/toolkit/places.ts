import type { MultiPolygon } from '../../domain/geometry/boundary';
import type { LatLng } from '../../domain/geometry/point';
import { leaf, number } from './fields';
import { isRecord, shape, type Of } from './structs';

const MAX_DRAWN_POINTS = 5000;

export const latitude = number(-90, 90);
export const longitude = number(-180, 180);
export const point: Of<LatLng> = shape({ lat: latitude, lng: longitude });

function isPoint(value: unknown): value is LatLng {
  return isRecord(value) && Number.isFinite(value.lat) && Number.isFinite(value.lng);
}

/**
 * A list of points, checked in one pass because maps carry thousands of them. Whether they make an
 * outline, in range, is for `drawOutline` to say, which can also say where they do not.
 */
function points(max: number): Of<LatLng[]> {
  const coordinate = { type: 'number' };
  const items = { type: 'object', properties: { lat: coordinate, lng: coordinate } };
  return leaf({ type: 'array', items, ...(max < Infinity && { maxItems: max }) }, (value) => {
    if (!Array.isArray(value)) return { reason: 'wrong_type' };
    if (value.length > max) return { reason: 'too_many', max };
    return value.every(isPoint) ? null : { reason: 'wrong_type' };
  });
}

export const drawnPoints = points(MAX_DRAWN_POINTS);
export const storedPoints = points(Infinity);

export const multiPolygon: Of<MultiPolygon> = leaf(
  { type: 'object', description: 'A GeoJSON MultiPolygon' },
  (value) =>
    isRecord(value) && value.type === 'MultiPolygon' && Array.isArray(value.coordinates)
      ? null
      : { reason: 'wrong_type' },
);

const isListOf =
  (isItem: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(isItem);
const isPosition = (value: unknown): boolean =>
  isListOf(Number.isFinite)(value) && (value as number[]).length >= 2;
const arePolygons = isListOf(isListOf(isListOf(isPosition)));

/** In a request. Whether its rings make an outline is for `importOutline` to say. */
export const givenMultiPolygon: Of<MultiPolygon> = leaf(
  { type: 'object', description: 'A GeoJSON MultiPolygon' },
  (value) =>
    isRecord(value) && value.type === 'MultiPolygon' && arePolygons(value.coordinates)
      ? null
      : { reason: 'wrong_type' },
);

export const upload: Of<Blob> = leaf({ type: 'string', format: 'binary' }, (value) =>
  value instanceof Blob ? null : { reason: 'wrong_type' },
);
