import { parseDbf, parseShp } from 'shpjs';
import { FileError, IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import type { Shapefile } from '../contents';
import { decodeText } from '../text';
import { featureOf, type Layer } from './features';

const HEADER_BYTES = 100;
const LENGTH_AT = 24;
const TYPE_AT = 32;
/** Plain, with heights and with measures. Each has the layout of the line type two below it. */
const POLYGON_TYPES = [5, 15, 25];

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** A .cpg writes `ISO 88591` or `ANSI 1252` where a decoder expects `iso-8859-1` or `windows-1252`. */
function statedEncoding(cpg: string): string | undefined {
  const label = cpg
    .trim()
    .replace(/^\D*8859\D?(\d+)$/, 'iso-8859-$1')
    .replace(/^\D*(125\d|874)$/, 'windows-$1');
  try {
    return new TextDecoder(label).encoding;
  } catch {
    // QGIS writes `System`, which states nothing.
    return undefined;
  }
}

function recordsOf(dbf: Uint8Array, cpg?: Uint8Array): Record<string, unknown>[] {
  const view = viewOf(dbf);
  withinLimit(view.getUint32(4, true), IMPORT_LIMITS.features, 'too_many_features');
  const stated = cpg && statedEncoding(decodeText(cpg));
  if (stated) return parseDbf(dbf, stated);
  // Otherwise the records are text like any other file's.
  const records = dbf.subarray(view.getUint16(8, true));
  return parseDbf(
    dbf,
    decodeText(records) === new TextDecoder().decode(records) ? 'utf-8' : 'windows-1252',
  );
}

/** dBASE keeps a deleted record, and marks it with an asterisk. */
function isDeleted(dbf: Uint8Array, index: number): boolean {
  const view = viewOf(dbf);
  return dbf[view.getUint16(8, true) + index * view.getUint16(10, true)] === 0x2a;
}

/** Refuses from the records' headers, before any shape is built. */
function checkCounts(view: DataView, hasParts: boolean): void {
  let [features, vertices] = [0, 0];
  for (let at = HEADER_BYTES; at + 12 <= view.byteLength; at += 8 + 2 * view.getUint32(at + 4)) {
    if (hasParts && view.getInt32(at + 8, true) !== 0) vertices += view.getUint32(at + 48, true);
    withinLimit(++features, IMPORT_LIMITS.features, 'too_many_features');
  }
  withinLimit(vertices, IMPORT_LIMITS.vertices, 'too_many_vertices');
}

function read({ shp, dbf, prj, cpg }: Shapefile): Layer {
  const copy = new Uint8Array(shp);
  const view = viewOf(copy);
  if (view.getInt32(LENGTH_AT) * 2 > shp.length) throw new RangeError('Cut short');
  const records = dbf ? recordsOf(dbf, cpg) : [];
  // Read as lines, because the library drops any ring whose winding it does not expect.
  const type = view.getInt32(TYPE_AT, true);
  const hasPolygons = POLYGON_TYPES.includes(type);
  checkCounts(view, hasPolygons || POLYGON_TYPES.includes(type + 2));
  if (hasPolygons) view.setInt32(TYPE_AT, type - 2, true);

  const features = parseShp(copy).flatMap((geometry, index) => {
    if (dbf && isDeleted(dbf, index)) return [];
    const feature = featureOf(geometry, records[index]);
    if (!hasPolygons || feature.lines.length === 0) return feature;
    return { ...feature, polygons: [feature.lines], lines: [] };
  });
  return { features, grid: (prj && decodeText(prj).trim()) || null };
}

export function shapefileLayers(shapefile: Shapefile): Layer[] {
  try {
    return [read(shapefile)];
  } catch (error) {
    throw error instanceof FileError ? error : new FileError({ cause: 'damaged_file' });
  }
}
