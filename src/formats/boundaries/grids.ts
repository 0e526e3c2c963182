import { FileError } from '../../domain/imports';
import type { Layer, Position } from './features';

export interface Grid {
  inDegrees: boolean;
  /** To WGS 84 longitude and latitude. */
  convert: (position: Position) => Position;
}

const DEGREES: Grid = { inDegrees: true, convert: (position) => position };
const PLAIN_WGS84 = /CRS:?84$|^(.*EPSG\D*)?4326$|^GEOGCS\["(GCS_)?WGS[_ ]?(19)?84"/i;

/** Grids that came into use after the package's list was made. */
function newerGrid(code: number): string | undefined {
  if (code === 7844) return '+proj=longlat +ellps=GRS80';
  if (code >= 7846 && code <= 7859) return `+proj=utm +zone=${code - 7800} +south +ellps=GRS80`;
  if (code !== 9377) return undefined;
  return '+proj=tmerc +lat_0=4 +lon_0=-73 +k=0.9992 +x_0=5000000 +y_0=2000000 +ellps=GRS80';
}

/** Older datums as a .prj names them, with their EPSG codes. Unshifted, they are up to hundreds of metres off. */
const OLD_DATUMS: [name: RegExp, code: number][] = [
  [/Provisional_S/i, 4248],
  [/South_American(_Datum)?_1969|SAD_?69/i, 4618],
  [/Corrego_Alegre/i, 4225],
  [/Bogota/i, 4218],
  [/Campo_Inchauspe/i, 4221],
  [/European(_Datum)?_1950/i, 4230],
  [/Datum_73/i, 4274],
  [/Arc_1960/i, 4210],
  [/Australian(_Geodetic_Datum)?_1966/i, 4202],
];

async function listed(code: number): Promise<string | undefined> {
  const { default: definitions } = await import('proj4js-definitions');
  return definitions.find(([known]) => known === `EPSG:${code}`)?.[1] ?? newerGrid(code);
}

/** A .prj seldom says how its datum lies to WGS 84. */
async function withShift(wkt: string): Promise<string> {
  const datum = /DATUM\["([^"]*)"/.exec(wkt)?.[1] ?? '';
  const code = wkt.includes('TOWGS84')
    ? undefined
    : OLD_DATUMS.find(([name]) => name.test(datum))?.[1];
  const shift = code && /towgs84=(\S+)/.exec((await listed(code)) ?? '')?.[1];
  return shift ? wkt.replace(/SPHEROID\[[^[\]]*(\[[^\]]*\])?\]/, `$&,TOWGS84[${shift}]`) : wkt;
}

/** From WKT, or from a name such as `EPSG:2154` or `urn:ogc:def:crs:EPSG::2154`. */
function definitionOf(name: string): Promise<string | undefined> {
  return name.includes('[')
    ? withShift(name)
    : listed(Number(/^(?:.*EPSG.*\D)?(\d+)$/i.exec(name)?.[1]));
}

async function findGrid(name: string): Promise<Grid | null> {
  if (PLAIN_WGS84.test(name)) return DEGREES;
  const [{ default: proj4 }, definition] = await Promise.all([import('proj4'), definitionOf(name)]);
  if (!definition) return null;
  try {
    const converter = proj4(definition, 'WGS84');
    const convert = (position: Position): Position => {
      try {
        return converter.forward(position);
      } catch {
        return [NaN, NaN];
      }
    };
    return { inDegrees: /^GEO[GD]|\+proj=longlat/i.test(definition), convert };
  } catch {
    return null;
  }
}

/** Whether most features are within the range of degrees. One stray feature does not decide. */
function looksLikeDegrees({ features }: Layer): boolean | null {
  const starts = features
    .map(({ polygons, lines, points }) => polygons[0]?.[0]?.[0] ?? lines[0]?.[0] ?? points[0])
    .filter((position) => position?.every(Number.isFinite));
  const small = starts.filter((position) => position?.every((value) => Math.abs(value) <= 360));
  return starts.length === 0 ? null : small.length * 2 >= starts.length;
}

/**
 * The grid that a layer states, unless its coordinates belie that. Otherwise the one that the user
 * has named. Null means that the user must be asked.
 */
export async function gridFor(layer: Layer, answer: string | undefined): Promise<Grid | null> {
  const inDegrees = looksLikeDegrees(layer);
  if (inDegrees === null) return DEGREES;
  const stated = layer.grid ? await findGrid(layer.grid) : null;
  if (stated?.inDegrees === inDegrees) return stated;
  const isPlain = inDegrees && !layer.grid;
  if (!answer) return isPlain ? DEGREES : null;
  const named = await findGrid(answer.trim());
  if (!named) throw new FileError({ cause: 'unknown_grid', value: answer });
  return isPlain && !named.inDegrees ? DEGREES : named;
}
