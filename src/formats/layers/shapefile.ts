/** Writes ESRI shapefiles. A cell or a zone may have holes and several parts. */
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { boundsOf } from '../../domain/geometry/point';
import { writeCsv } from '../csv';
import { fieldNames, writeDbf } from './dbf';
import type { Layer, LayerFeature } from './layer';

const WGS84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
const [POINT, POLYGON] = [1, 5];
const HEADER_BYTES = 100;
const RECORD_HEADER_BYTES = 8;

type Shape = LayerFeature['shape'];

function packed(
  size: number,
  values: number[],
  put: (view: DataView, at: number, value: number) => void,
): Blob {
  const view = new DataView(new ArrayBuffer(size * values.length));
  values.forEach((value, index) => put(view, index * size, value));
  return new Blob([view]);
}

// The format mixes both byte orders, and counts its lengths in words of two bytes.
const bigIntegers = (values: number[]): Blob =>
  packed(4, values, (view, at, value) => view.setInt32(at, value));
const integers = (values: number[]): Blob =>
  packed(4, values, (view, at, value) => view.setInt32(at, value, true));
const doubles = (values: number[]): Blob =>
  packed(8, values, (view, at, value) => view.setFloat64(at, value, true));

/** Its outer rings run clockwise, which is the reverse of GeoJSON. */
function ringsIn(shape: Shape): number[][][] {
  if (!('type' in shape)) return [[[shape.lng, shape.lat]]];
  return shape.coordinates.flat().map((ring) => ring.toReversed());
}

function boxOf(positions: number[][]): number[] {
  const points = positions.map(([lng = 0, lat = 0]) => ({ lat, lng }));
  const { west = 0, south = 0, east = 0, north = 0 } = boundsOf(points) ?? {};
  return [west, south, east, north];
}

function recordOf(shape: Shape): Blob {
  const rings = ringsIn(shape);
  const positions = rings.flat();
  if (!('type' in shape)) return new Blob([integers([POINT]), doubles(positions.flat())]);
  const starts = rings.map((_, index) => rings.slice(0, index).flat().length);
  return new Blob([
    integers([POLYGON]),
    doubles(boxOf(positions)),
    integers([rings.length, positions.length, ...starts]),
    doubles(positions.flat()),
  ]);
}

function withHeader(shapes: Shape[], body: Blob): Blob {
  const type = shapes.some((shape) => 'type' in shape) ? POLYGON : POINT;
  return new Blob([
    bigIntegers([9994, 0, 0, 0, 0, 0, (HEADER_BYTES + body.size) / 2]),
    integers([1000, type]),
    doubles([...boxOf(shapes.flatMap(ringsIn).flat()), 0, 0, 0, 0]),
    body,
  ]);
}

/** A ZIP of the shapefile's parts, with a list that says in full what each short column name means. */
export async function layerAsShapefile(layer: Layer, name: string): Promise<Blob> {
  const shapes = layer.features.map(({ shape }) => shape);
  const records: Blob[] = [];
  const index: number[] = [];
  let offset = HEADER_BYTES;
  for (const [number, record] of shapes.map(recordOf).entries()) {
    records.push(bigIntegers([number + 1, record.size / 2]), record);
    index.push(offset / 2, record.size / 2);
    offset += RECORD_HEADER_BYTES + record.size;
  }
  const meanings = fieldNames(layer.columns).map((field, at) => [field, layer.columns[at]?.title]);
  const files = {
    [`${name}.shp`]: withHeader(shapes, new Blob(records)),
    [`${name}.shx`]: withHeader(shapes, bigIntegers(index)),
    [`${name}.dbf`]: new Blob([writeDbf(layer)]),
    [`${name}.prj`]: new Blob([WGS84]),
    [`${name}.cpg`]: new Blob(['UTF-8']),
    [`${name}-columns.txt`]: new Blob([writeCsv(meanings)]),
  };
  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  for (const [path, blob] of Object.entries(files)) await zip.add(path, new BlobReader(blob));
  return zip.close();
}
