declare module 'shpjs' {
  import type { Geometry } from 'geojson';

  export function parseShp(shp: Uint8Array): (Geometry | null)[];
  export function parseDbf(dbf: Uint8Array, encoding: string): Record<string, unknown>[];
}

declare module 'proj4js-definitions' {
  const definitions: [name: string, definition: string][];
  export default definitions;
}
