import type { MultiPolygon } from '../../domain/geometry/boundary';
import type { LatLng } from '../../domain/geometry/point';

export interface LayerColumn {
  /** A shapefile keeps ten plain letters of it. */
  key: string;
  /** What it holds, in full. */
  title: string;
  type: 'number' | 'text';
}

export interface LayerFeature {
  /** A layer has either points or polygons. */
  shape: LatLng | MultiPolygon;
  /** One for each column. */
  values: (string | number | null)[];
}

/** Shapes with values, for a GIS or a machine's terminal. */
export interface Layer {
  columns: LayerColumn[];
  features: LayerFeature[];
}

export function layerAsGeoJson({ columns, features }: Layer): string {
  const lines = features.map(({ shape, values }) =>
    JSON.stringify({
      type: 'Feature',
      properties: Object.fromEntries(columns.map(({ title }, index) => [title, values[index]])),
      geometry: 'type' in shape ? shape : { type: 'Point', coordinates: [shape.lng, shape.lat] },
    }),
  );
  return `{"type":"FeatureCollection","features":[\n${lines.join(',\n')}\n]}\n`;
}
