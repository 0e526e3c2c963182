import { IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { isJson, type Json } from '../json';
import { featureOf, type Feature, type Layer } from './features';

/** The `crs` member of GeoJSON before 2016, which QGIS and GDAL still write. */
function gridOf({ crs }: Json): string | null {
  if (typeof crs === 'string') return crs;
  const { name, code } = isJson(crs) && isJson(crs.properties) ? crs.properties : ({} as Json);
  if (typeof name === 'string') return name;
  return typeof code === 'number' ? `EPSG:${code}` : null;
}

function toFeature(member: unknown): Feature {
  if (!isJson(member) || !('geometry' in member)) return featureOf(member, null);
  const properties = isJson(member.properties) ? member.properties : {};
  return featureOf(member.geometry, { id: member.id, ...properties });
}

const isShape = (value: unknown): boolean =>
  isJson(value) && ['geometry', 'geometries', 'coordinates'].some((key) => key in value);

/** The features of a collection, or a list of them, or a lone one. Null for any other JSON. */
export function membersOf(value: unknown): unknown[] | null {
  if (isJson(value) && Array.isArray(value.features)) return value.features as unknown[];
  const members: unknown[] = [value].flat();
  return members.some(isShape) ? members : null;
}

export function geoJsonLayers(value: unknown): Layer[] {
  const members = membersOf(value);
  if (!members) return [];
  withinLimit(members.length, IMPORT_LIMITS.features, 'too_many_features');
  return [{ features: members.map(toFeature), grid: isJson(value) ? gridOf(value) : null }];
}
