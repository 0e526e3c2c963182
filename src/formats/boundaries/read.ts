import type { MultiPolygon } from '../../domain/geometry/boundary';
import { importedPoint, type ImportedOutline } from '../../domain/geometry/imported';
import { isOnEarth, type LatLng } from '../../domain/geometry/point';
import { closeTrack, repairOutline } from '../../domain/geometry/repair';
import { FileError, IMPORT_LIMITS, withinLimit, type SkipReason } from '../../domain/imports';
import type { Content } from '../contents';
import { positionsIn, startOf, type Feature, type Layer } from './features';
import { geoJsonLayers } from './geojson';
import type { Grid } from './grid';
import { gridFor } from './choose-grid';
import { fieldsOf, likeliestName } from './names';

export interface FoundFeature {
  /** Among all of the file's features, from 0. */
  index: number;
  properties: Record<string, string>;
}

export interface FoundArea extends FoundFeature {
  /** Null for a point. */
  geometry: MultiPolygon | null;
  location: LatLng;
  ha: number;
}

interface SkippedFeature extends FoundFeature {
  reason: SkipReason;
  at?: LatLng;
}

export interface Boundaries {
  areas: FoundArea[];
  /** Every other feature, the tracks and points below among them. */
  skipped: SkippedFeature[];
  /** Walks that go round some land, with the metres from each one's end to its start. */
  tracks: (FoundArea & { gap: number })[];
  points: FoundArea[];
  fields: string[];
  nameField: string | null;
}

async function layersOf(content: Content): Promise<Layer[]> {
  if (content.kind === 'geopackage') {
    return (await import('./geopackage')).geoPackageLayers(content.bytes);
  }
  if (content.kind === 'json') return geoJsonLayers(content.value);
  if (content.kind === 'shapefile') return (await import('./shapefile')).shapefileLayers(content);
  if (content.kind !== 'xml' || (content.root !== 'kml' && content.root !== 'gpx')) return [];
  return (await import('./markup')).markupLayers(content.root, content.text);
}

function measures({
  geometry,
  location,
  areaSize,
}: ImportedOutline): Omit<FoundArea, keyof FoundFeature> {
  return { geometry, location, ha: areaSize };
}

function sort(found: Boundaries, feature: Feature, index: number, grid: Grid): void {
  const { polygons, lines, points, damaged, properties } = feature;
  const identity = { index, properties };
  const skip = (reason: SkipReason, at?: LatLng): void =>
    void found.skipped.push({ ...identity, reason, at });
  const [point] = points;
  const convert = grid.near(startOf(feature) ?? []);

  if (damaged) skip('bad_coordinates');
  else if (!convert) skip(startOf(feature) ? 'unplaced' : 'no_geometry');
  else if (polygons.length > 0) {
    const converted = polygons.map((rings) => rings.map((ring) => ring.map(convert)));
    const { outline, fault } = repairOutline(converted);
    if (fault) skip(fault.reason, fault.at);
    else found.areas.push({ ...identity, ...measures(outline) });
  } else if (lines.length > 0) {
    skip('line');
    // A pause in the recording starts a new segment of the same walk.
    const track = closeTrack(lines.flat().map(convert));
    if (track) found.tracks.push({ ...identity, ...measures(track.outline), gap: track.gap });
  } else if (point) {
    skip('point');
    const location = importedPoint(convert(point));
    if (points.length > 1 || !isOnEarth(location)) return;
    found.points.push({ ...identity, geometry: null, location, ha: 0 });
  } else skip('no_geometry');
}

/** Reads KML, KMZ, GeoJSON, GeoPackage, shapefiles and GPX. `crs` names the grid of a file that does not say. */
export async function readBoundaries(
  contents: Content[],
  { crs }: { crs?: string } = {},
): Promise<Boundaries> {
  const layers = (await Promise.all(contents.map(layersOf))).flat();
  const features = layers.flatMap((layer) => layer.features);
  if (features.length === 0) throw new FileError({ cause: 'no_boundaries' });
  withinLimit(features.length, IMPORT_LIMITS.features, 'too_many_features');
  const vertices = features.reduce((sum, feature) => sum + positionsIn(feature).length, 0);
  withinLimit(vertices, IMPORT_LIMITS.vertices, 'too_many_vertices');

  const found: Boundaries = {
    areas: [],
    skipped: [],
    tracks: [],
    points: [],
    fields: [],
    nameField: null,
  };
  let index = 0;
  for (const layer of layers) {
    const grid = await gridFor(layer, crs);
    if (!grid) throw new FileError({ cause: 'grid_needed' });
    for (const feature of layer.features) sort(found, feature, index++, grid);
  }
  const propertiesOf = (list: FoundFeature[]): FoundFeature['properties'][] =>
    list.map(({ properties }) => properties);
  const named = [found.areas, found.tracks, found.points].find((list) => list.length > 0) ?? [];
  return {
    ...found,
    fields: fieldsOf(propertiesOf([...found.areas, ...found.tracks, ...found.points])),
    nameField: likeliestName(propertiesOf(named)),
  };
}
