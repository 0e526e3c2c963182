import GeoJSON from 'ol/format/GeoJSON.js';
import WKB from 'ol/format/WKB.js';
import loadSqlite, { type Database, type ParamsObject, type SqlValue } from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url&no-inline';
import { FileError, IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { featureOf, type Layer } from './features';

/** Views are left out: they repeat the tables' shapes, and their SQL could run for ever. */
const LAYERS = `
  select g.table_name, g.column_name, s.organization, s.organization_coordsys_id code, s.definition
  from gpkg_geometry_columns g join gpkg_spatial_ref_sys s using (srs_id)
  join sqlite_master m on m.name = g.table_name collate nocase and m.type = 'table'`;

/** Before a shape come 8 bytes and a bounding box, whose size the flags give. */
const BOX_BYTES = [0, 32, 48, 48, 64];
const EMPTY = 0b10000;
/** The well-known binary types from `CircularString` to `MultiSurface`. */
const CURVED_TYPES = [8, 9, 10, 11, 12];

function geometryOf(blob: SqlValue | undefined): unknown {
  if (!(blob instanceof Uint8Array)) return null;
  const flags = blob[3] ?? 0;
  if (flags & EMPTY) return null;
  const shape = blob.slice(8 + (BOX_BYTES[(flags >> 1) & 7] ?? 0));
  const type = new DataView(shape.buffer).getUint32(1, shape[0] === 1) % 1000;
  if (CURVED_TYPES.includes(type)) throw new FileError({ cause: 'curved_shapes' });
  const geometry = new WKB().readGeometry(shape);
  return geometry && new GeoJSON().writeGeometryObject(geometry);
}

function rowsOf(database: Database, sql: string): ParamsObject[] {
  const statement = database.prepare(sql);
  const rows: ParamsObject[] = [];
  while (statement.step()) {
    withinLimit(rows.push(statement.getAsObject()), IMPORT_LIMITS.features, 'too_many_features');
  }
  return rows;
}

function gridOf({ organization, code, definition }: ParamsObject): string | null {
  // These two stand for "not stated", and GDAL gives them a definition all the same.
  if (code === 0 || code === -1) return null;
  if (String(definition).includes('[')) return String(definition);
  return `${String(organization)}:${String(code)}`;
}

function layersIn(database: Database): Layer[] {
  if (rowsOf(database, `pragma table_info(gpkg_geometry_columns)`).length === 0) {
    throw new FileError({ cause: 'other_format', value: 'SQLite' });
  }
  return rowsOf(database, LAYERS).map((layer) => {
    const table = String(layer.table_name).replaceAll('"', '""');
    const features = rowsOf(database, `select * from "${table}"`).map((row) =>
      featureOf(geometryOf(row[String(layer.column_name)]), row),
    );
    return { features, grid: gridOf(layer) };
  });
}

export async function geoPackageLayers(bytes: Uint8Array): Promise<Layer[]> {
  // Under Node.js the package finds its own WebAssembly.
  const { Database } = await loadSqlite(import.meta.env.SSR ? {} : { locateFile: () => wasmUrl });
  const database = new Database(bytes);
  try {
    return layersIn(database);
  } catch (error) {
    throw error instanceof FileError ? error : new FileError({ cause: 'damaged_file' });
  } finally {
    database.close();
  }
}
