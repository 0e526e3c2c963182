/** Where a shift holds, as west, south, east and north, and its `+towgs84` parameters. */
export type Shift = [bounds: [number, number, number, number], parameters: string];

/** How a country's surveys lie on the earth. Unshifted, an old one is hundreds of metres off. */
export interface Datum {
  name: string;
  /** Its names in ESRI's and the OGC's wording, as `datumKey` gives them. */
  keys: string[];
  /** The EPSG codes of its grids. */
  codes: number[];
  ellipsoid: string;
  /** Those that are good to about 15 m, the best first. Null for a datum that needs none. */
  shifts: Shift[] | null;
}

export function datumKey(name: string): string {
  return name.toLowerCase().replace(/^d_| ensemble$|[^a-z\d+]/g, '');
}

/** Degrees. The bounds are drawn tightly, and a position is compared before it is shifted. */
const MARGIN = 0.05;

export function shiftAt(shifts: Shift[], [lng = NaN, lat = NaN]: number[]): string | undefined {
  return shifts.find(([[west, south, east, north]]) => {
    const [afterWest, beforeEast] = [lng >= west - MARGIN, lng <= east + MARGIN];
    const between = west < east ? afterWest && beforeEast : afterWest || beforeEast;
    return between && lat >= south - MARGIN && lat <= north + MARGIN;
  })?.[1];
}
