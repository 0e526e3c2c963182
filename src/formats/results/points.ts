/** Results that come as points, and the coordinates of any results. */
import { round } from '../../domain/numbers';
import { featureOf, type Layer } from '../boundaries/features';
import { geoJsonLayers } from '../boundaries/geojson';
import { gridFor } from '../boundaries/choose-grid';
import type { Content } from '../contents';
import type { Cell, Table } from '../tables/table';
import type { Results } from './model';

async function layersOf(content: Content): Promise<Layer[]> {
  if (content.kind === 'json') return geoJsonLayers(content.value);
  if (content.kind !== 'shapefile') return [];
  return (await import('../boundaries/shapefile')).shapefileLayers(content);
}

/** A number of the file's stays one, so that 1.234 is not taken for thousands. */
const cellOf = (text = ''): Cell => (text && String(Number(text)) === text ? Number(text) : text);

export type PointTable = Table & Pick<Layer, 'grid'>;

/** Each layer of points as a table of their attributes, after their coordinates. */
export async function pointTablesOf(contents: Content[]): Promise<PointTable[]> {
  const layers = (await Promise.all(contents.map(layersOf)))
    .flat()
    .filter(({ features }) => features.some(({ points }) => points.length > 0))
    .filter(({ features }) => features.every(({ polygons }) => polygons.length === 0));
  return layers.map(({ features, grid }, index) => {
    const keys = [...new Set(features.flatMap(({ properties }) => Object.keys(properties)))];
    const rows = features.map(({ points: [point], properties, damaged }, at) => ({
      line: at + 2,
      cells: [
        ...(point && !damaged ? point : ['', '']),
        ...keys.map((key) => cellOf(Object.hasOwn(properties, key) ? properties[key] : '')),
      ],
    }));
    const header = { line: 1, cells: ['Point X', 'Point Y', ...keys] };
    return { name: layers.length > 1 ? String(index + 1) : '', grid, rows: [header, ...rows] };
  });
}

/** Gives each sample its longitude and latitude, or asks which grid the coordinates are in. */
export async function located(results: Results, stated: string | null): Promise<Results> {
  const features = results.samples.flatMap(({ position }) =>
    position ? featureOf({ type: 'Point', coordinates: position }, null) : [],
  );
  if (features.length === 0) return results;
  const grid = await gridFor({ features, grid: stated }, results.answers.grid || undefined);
  if (!grid) {
    const key = results.layout?.mapping.x ?? '';
    const column = results.layout?.columns.find((one) => one.key === key)?.label ?? '';
    return { ...results, questions: [...results.questions, { key, column, reason: 'grid' }] };
  }
  const samples = results.samples.map((sample) => {
    const [lng = NaN, lat = NaN] = sample.position ? grid.convert(sample.position) : [];
    const isOnEarth = Math.abs(lat) <= 90 && Math.abs(lng) <= 180;
    return { ...sample, location: isOnEarth ? { lat: round(lat, 7), lng: round(lng, 7) } : null };
  });
  return { ...results, samples };
}
