export const WGS84 = 'EPSG:4326';

export interface GridName {
  code: string;
  name: string;
}

const grid = (code: number, name: string): GridName => ({ code: `EPSG:${code}`, name });

/** Zones `first` to `last`, whose codes run on from `code`. */
function zones(name: string, code: number, first: number, last: number, half = ''): GridName[] {
  return Array.from({ length: last - first + 1 }, (_, step) =>
    grid(code + step, `${name} ${first + step}${half}`),
  );
}

/** The grids that are offered by name. Any other can be given by its EPSG code. */
export const GRID_NAMES: GridName[] = [
  grid(6372, 'Mexico ITRF2008 / LCC'),
  ...zones('Mexico ITRF2008 / UTM', 6366, 11, 16, 'N'),
  ...zones('SIRGAS 2000 / UTM', 31977, 17, 25, 'S'),
  grid(5880, 'SIRGAS 2000 / Brazil Polyconic'),
  grid(9377, 'MAGNA-SIRGAS / Origen-Nacional'),
  grid(3116, 'MAGNA-SIRGAS / Colombia Bogota'),
  ...zones('POSGAR 2007 / Argentina', 5343, 1, 7),
  ...zones('NAD83 / UTM', 26910, 10, 19, 'N'),
  ...zones('ETRS89 / UTM', 25828, 28, 37, 'N'),
  grid(3763, 'ETRS89 / Portugal TM06'),
  grid(2154, 'RGF93 / Lambert-93'),
  grid(27700, 'OSGB36 / British National Grid'),
  grid(28992, 'Amersfoort / RD New'),
  ...zones('GDA94 / MGA', 28349, 49, 56),
  ...zones('GDA2020 / MGA', 7849, 49, 56),
  grid(2193, 'NZGD2000 / New Zealand Transverse Mercator'),
  ...zones('WGS 84 / UTM', 32601, 1, 60, 'N'),
  ...zones('WGS 84 / UTM', 32701, 1, 60, 'S'),
  grid(3857, 'WGS 84 / Pseudo-Mercator'),
  grid(4326, 'WGS 84'),
];
