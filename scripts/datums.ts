/**
 * Writes the table of datums from the EPSG Geodetic Parameter Dataset, as PROJ's database holds it.
 * It needs the `sqlite3` command: `npx tsx scripts/datums.ts /usr/share/proj/proj.db`.
 */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { datumKey, type Datum, type Shift } from '../src/formats/boundaries/datum';

/** Metres. Peru's and Chile's shifts from PSAD56 are stated as 16 and 17. */
const MAX_ERROR = 17;
/** Metres. A datum that is nearer than this to WGS 84 is taken as WGS 84. */
const NEGLIGIBLE = 5;
const ARC_SECOND = Math.PI / 180 / 3600;

function query<Row>(sql: string): Row[] {
  const json = execFileSync('sqlite3', ['-json', process.argv[2] ?? '', sql], { maxBuffer: 1e8 });
  return JSON.parse(json.toString()) as Row[];
}

const factor = (column: string): string =>
  `coalesce((select conv_factor from unit_of_measure where code = ${column}_uom_code), 0)`;

const datums = query<{ code: number; name: string; a: number; rf: number }>(`
  select d.code, d.name, e.semi_major_axis * u.conv_factor a,
    coalesce(e.inv_flattening, e.semi_major_axis / (e.semi_major_axis - e.semi_minor_axis)) rf
  from geodetic_datum d
  join ellipsoid e on e.auth_name = 'EPSG' and e.code = d.ellipsoid_code
  join unit_of_measure u on u.auth_name = 'EPSG' and u.code = e.uom_code
  where d.auth_name = 'EPSG' and rf is not null order by d.deprecated, d.code`);

const aliases = query<{ datum: number; name: string }>(`
  select code datum, alt_name name from alias_name
  where table_name = 'geodetic_datum' and auth_name = 'EPSG'`);

const grids = query<{ datum: number; code: number }>(`
  select datum_code datum, code from geodetic_crs where auth_name = 'EPSG' and type like 'geog%'
  union select g.datum_code, p.code from projected_crs p
  join geodetic_crs g on g.auth_name = 'EPSG' and g.code = p.geodetic_crs_code
  where p.auth_name = 'EPSG'`);

type Step = Record<'source' | 'target' | 'accuracy' | 'method', number> &
  Record<'bounds' | 'move' | 'turn' | 'pivot' | 'place', string> & { scale: number };

const steps = query<Step>(`
  select s.datum_code source, t.datum_code target, h.accuracy, h.method_code method, e.name place,
    json_array(west_lon, south_lat, east_lon, north_lat) bounds,
    json_array(${['tx', 'ty', 'tz'].map((axis) => `${axis} * ${factor('translation')}`).join()}) move,
    json_array(${['rx', 'ry', 'rz'].map((axis) => `coalesce(${axis}, 0) * ${factor('rotation')}`).join()}) turn,
    json_array(coalesce(px, 0), coalesce(py, 0), coalesce(pz, 0)) pivot,
    coalesce(scale_difference, 0) * ${factor('scale_difference')} scale
  from helmert_transformation h
  join geodetic_crs s on s.auth_name = 'EPSG' and s.code = h.source_crs_code
  join geodetic_crs t on t.auth_name = 'EPSG' and t.code = h.target_crs_code
  join usage u on object_table_name = 'helmert_transformation'
    and object_auth_name = 'EPSG' and object_code = h.code
  join extent e on e.auth_name = 'EPSG' and e.code = u.extent_code
  where h.auth_name = 'EPSG' and not h.deprecated and h.method_code in (9603, 9606, 9607, 9636, 1063)
  order by h.accuracy, (east_lon - west_lon) * (north_lat - south_lat), h.code desc`);

type Vector = [number, number, number];
const vector = (json: string): Vector => JSON.parse(json) as Vector;

/** The seven parameters as `+towgs84` has them: turning the position, about the earth's centre. */
function shiftOf({ bounds, method, move, turn, pivot, scale }: Step): Shift {
  const sign = method === 9607 || method === 9636 ? -1 : 1;
  const [rx, ry, rz] = vector(turn).map((angle) => sign * angle) as Vector;
  const [[tx, ty, tz], [x, y, z]] = [vector(move), vector(pivot)];
  const parameters = [
    tx - scale * x + rz * y - ry * z,
    ty - scale * y - rz * x + rx * z,
    tz - scale * z + ry * x - rx * y,
    ...[rx, ry, rz].map((angle) => angle / ARC_SECOND),
    scale * 1e6,
  ].map((value) => Number(value.toFixed(4)));
  return [JSON.parse(bounds) as Shift[0], parameters.join().replace(/(,0){4}$/, '')];
}

/** Those on the ellipsoid of satellite surveys, unless the dataset says that they lie elsewhere. */
const modern = new Set(
  datums
    .filter(({ a, rf }) => Math.abs(a - 6_378_137) < 1 && Math.abs(rf - 298.257) < 0.001)
    // Israel's grids stand on datums of this name, whose shifts are listed only from the other side.
    .filter(({ name }) => !name.includes('Intermediate'))
    .map(({ code }) => code)
    .filter((code) =>
      steps.every(
        ({ source, target, move }) =>
          source !== code || target !== 6326 || Math.hypot(...vector(move)) < NEGLIGIBLE,
      ),
    ),
);

function shiftsOf(name: string): Shift[] {
  // A datum that counts from Paris or Lisbon lies where its twin that counts from Greenwich does.
  const meridian = / \((Paris|Lisbon|Ferro|Rome|Bern|Bogota|Brussels|Jakarta|Oslo|Stockholm)\)$/;
  const twin = datums.find((datum) => datum.name === name.replace(meridian, ''));
  const shifts = steps
    .filter(({ source, target }) => source === twin?.code && modern.has(target))
    .filter(({ accuracy, place }) => accuracy <= MAX_ERROR && !/ - offshore|GoM/.test(place))
    .map(shiftOf);
  return shifts.filter(
    ([bounds], at) => shifts.findIndex(([other]) => String(other) === String(bounds)) === at,
  );
}

const table = datums.map(({ code, name, a, rf }): Datum => {
  const names = aliases.filter(({ datum }) => datum === code).map((alias) => alias.name);
  return {
    name,
    keys: [...new Set([name, ...names].map(datumKey))],
    codes: grids.filter(({ datum }) => datum === code).map((grid) => grid.code),
    ellipsoid: `+a=${Number(a.toFixed(3))} +rf=${Number(rf.toFixed(7))}`,
    shifts: modern.has(code) ? null : shiftsOf(name),
  };
});

const [version] = query<{ value: string }>(`select value from metadata where key = 'EPSG.VERSION'`);
const source = `EPSG Geodetic Parameter Dataset ${version?.value} (IOGP, epsg.org), adapted by scripts/datums.ts`;
writeFileSync(
  'src/formats/boundaries/datums.json',
  `{"source":"${source}","datums":[\n${table.map((datum) => JSON.stringify(datum)).join(',\n')}\n]}\n`,
);
