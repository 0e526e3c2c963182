import definitions from 'proj4js-definitions';
import { datumKey, type Datum } from './datum';
import table from './datums.json';
import type { Position } from './features';

const DATUMS = table.datums as Datum[];

/** A grid in two halves: a projection that proj4 undoes, and the datum that this leaves it on. */
export interface GridDefinition {
  name: string;
  inDegrees: boolean;
  /** Null for one that proj4 is known to get wrong, or has not been checked on. */
  projection: string | null;
  /** Turns a file's coordinates into the eastings and northings, or degrees, that proj4 expects. */
  orient: (position: Position) => Position;
  datum: Pick<Datum, 'ellipsoid' | 'shifts'>;
}

const asGiven = (position: Position): Position => position;
const fromWestAndSouth = (position: Position): Position => position.map((value) => -value);
const fromSouthAndWest = (position: Position): Position => fromWestAndSouth(position).reverse();
const fromGrads = (position: Position): Position => position.map((value) => value * 0.9);

/** Grids that came into use after the package's list was made. */
function newerGrid(code: number): string | undefined {
  if (code === 7844) return '+proj=longlat +ellps=GRS80';
  if (code >= 7846 && code <= 7859) return `+proj=utm +zone=${code - 7800} +south +ellps=GRS80`;
  const mercator = (parameters: string): string => `+proj=tmerc ${parameters} +ellps=GRS80`;
  if (code === 8908) return mercator('+lon_0=-84 +k=0.9999 +x_0=500000');
  if (code === 9377) return mercator('+lat_0=4 +lon_0=-73 +k=0.9992 +x_0=5000000 +y_0=2000000');
  return undefined;
}

/** From a name such as `EPSG:2154` or `urn:ogc:def:crs:EPSG::2154`. */
function fromCode(text: string): GridDefinition | null {
  const code = Number(/^(?:.*EPSG.*\D)?(\d+)$/i.exec(text)?.[1]);
  const datum = DATUMS.find(({ codes }) => codes.includes(code));
  if (!datum) return null;
  const listed = definitions.find(([known]) => known === `EPSG:${code}`)?.[1] ?? newerGrid(code);
  const projection = listed
    ?.replace(/\+(towgs84|nadgrids|axis)=\S+/g, '')
    .replace(/\+datum=\S+/, datum.ellipsoid);
  let orient = asGiven;
  if (listed?.includes('+axis=wsu')) orient = fromWestAndSouth;
  if (code === 2065 || code === 5513) orient = fromSouthAndWest;
  if (listed?.includes('+proj=longlat') && datum.name.endsWith('(Paris)')) orient = fromGrads;
  return {
    name: `EPSG:${code}, ${datum.name}`,
    inDegrees: listed?.includes('+proj=longlat') ?? false,
    projection: projection || null,
    orient,
    datum,
  };
}

/** A datum that is not listed is placed by the shift that it states, or by being a satellite's. */
function unlistedDatum(wkt: string): GridDefinition['datum'] {
  const [, a, rf] = /(?:SPHEROID|ELLIPSOID)\["[^"]*",([\d.]+),([\d.]+)/.exec(wkt) ?? [];
  const ellipsoid = `+a=${a} +rf=${rf}`;
  const stated = /TOWGS84\[([^\]]*)\]/.exec(wkt)?.[1];
  if (stated) return { ellipsoid, shifts: [[[-180, -90, 180, 90], stated]] };
  return { ellipsoid, shifts: Number(a) === 6_378_137 ? null : [] };
}

/** The projections on which proj4 was found to agree with GDAL, in either wording. */
const CHECKED = [
  /^Transverse.Mercator(.South.Orientated)?$/i,
  /^Gauss.Kruger$/i,
  /^Lambert.Con(formal.Conic|ic.Conformal)(.\(?[12]SP\)?)?$/i,
  /^Albers.*$/i,
  /^Lambert.Azimuthal.Equal.Area$/i,
  /^(Oblique|Double).Stereographic$/i,
  /^(American.)?Polyconic$/i,
  /^Cassini(.Soldner)?$/i,
  /^Krovak$/i,
  /^Hotine_.*$/i,
  /^New.Zealand.Map.Grid$/i,
  /^Popular.Visualisation.Pseudo.Mercator$/i,
  /^Mercator.(1SP|Auxiliary_Sphere|\(variant A\))$/i,
];

function orientationOf(wkt: string, method = ''): GridDefinition['orient'] {
  if (/South.Orientated/i.test(method)) return fromWestAndSouth;
  if (/^Krovak$/i.test(method)) {
    return /"X_Scale",-1|AXIS\["[^"]*",EAST/i.test(wkt) ? asGiven : fromSouthAndWest;
  }
  return !method && /UNIT\["grad"/i.test(wkt) ? fromGrads : asGiven;
}

function fromWkt(text: string): GridDefinition | null {
  const wkt = text.replace(/\s*([,[\]])\s*/g, '$1');
  const datumName = /(?:DATUM|ENSEMBLE)\["([^"]*)"/.exec(wkt)?.[1];
  if (datumName === undefined || /^(LOCAL_CS|ENGCRS)/.test(wkt)) return null;
  // proj4 misreads parts of the 2015 wording, which closes with the grid's code if it has one.
  const coded = fromCode(/,ID\["EPSG",(\d+)\]\]$/.exec(wkt)?.[1] ?? '');
  if (coded?.projection) return coded;
  const method = /(?:PROJECTION|METHOD)\["([^"]*)"/.exec(wkt)?.[1];
  // proj4 would shift some datums by itself, with one shift for a whole continent.
  const projection = wkt
    .replace(/,(VERTCS\[.*|(TOWGS84|ID)\[[^\]]*\])|\+(towgs84|nadgrids)=[^\s"]+/g, '')
    .replace(/BASEGEO[GD]CRS\["[^"]*"/, 'BASEGEOGCRS["none"')
    .replace(/DATUM\["(?!(D_)?WGS_1984")[^"]*"/, 'DATUM["none"');
  return {
    name: /"([^"]*)"/.exec(wkt)?.[1] ?? datumName,
    inDegrees: !method,
    projection: !method || CHECKED.some((name) => name.test(method)) ? projection : null,
    orient: orientationOf(wkt, method),
    datum: DATUMS.find(({ keys }) => keys.includes(datumKey(datumName))) ?? unlistedDatum(wkt),
  };
}

/** Null for a text that names no grid on the earth. */
export function definitionOf(text: string): GridDefinition | null {
  return text.includes('[') ? fromWkt(text) : fromCode(text);
}
