import { dirname, relative, resolve, sep } from 'node:path';

const BROWSER = [
  'domain',
  'contract',
  'client',
  'formats',
  'device',
  'map',
  'i18n',
  'ui',
  'runtime',
  'parts',
];

/**
 * What each folder may import, beside itself.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  domain: [],
  contract: ['domain'],
  formats: ['domain'],
  device: ['domain'],
  map: ['domain'],
  i18n: ['domain'],
  client: ['contract', 'domain'],
  offline: ['client', 'contract', 'domain'],
  server: ['contract', 'formats', 'i18n', 'domain'],
  ui: ['i18n', 'domain'],
  runtime: ['client', 'contract', 'ui', 'i18n', 'domain'],
  parts: ['runtime', 'ui', 'map', 'device', 'formats', 'i18n', 'contract', 'domain'],
  widgets: BROWSER,
  host: [...BROWSER, 'offline'],
  examples: [],
};

/**
 * The floors of the server and of the contract, from the ground up. A floor may import only those
 * below it, so two that share a level may not import each other.
 */
const FLOORS = [
  ['toolkit'],
  ['platform'],
  ['accounts'],
  ['farms'],
  ['sampling'],
  ['results'],
  ['laboratory'],
  ['advice'],
  ['operations', 'partners'],
  ['app'],
];

const GATHERERS = ['public', 'react'];

const SHARED_PACKAGES = ['react', 'valtio', 'superstruct'];

/**
 * The packages that each folder owns. No other folder may import them.
 * @type {Record<string, string[]>}
 */
const OWNED_PACKAGES = {
  domain: ['@turf/area', 'jstat', 'clipper2-ts', 'polylabel', 'd3-contour', 'ml-matrix'],
  formats: [
    'papaparse',
    '@zip.js/zip.js',
    'json5',
    'xlsx',
    'write-excel-file',
    '@xmldom/xmldom',
    '@tmcw/togeojson',
    'shpjs',
    'geojson',
    'ol',
    'sql.js',
    'proj4',
    'proj4js-definitions',
  ],
  client: ['redaxios', 'standardwebhooks'],
  offline: ['idb'],
  device: ['compressorjs', 'exifr', 'libheif-js', 'zxing-wasm'],
  map: ['leaflet', '@googlemaps/js-api-loader'],
  i18n: ['rosetta'],
  ui: ['frappe-charts', 'lucide-react', 'react-dom'],
  runtime: ['swr', '@r2wc/react-to-web-component'],
  examples: ['edafo', 'react-dom'],
  host: ['preact-router', 'virtual', 'react-dom'],
  server: [
    'node',
    'hono',
    '@hono/node-server',
    'drizzle-orm',
    'pg',
    '@electric-sql/pglite',
    '@fastify/busboy',
    'piscina',
    'lru-cache',
    'pdfkit',
    'fontkit',
    'bidi-js',
    'sharp',
    'nodemailer',
    'web-push',
    'standardwebhooks',
    'request-filtering-agent',
    'aws4fetch',
    'tar-stream',
    '@zip.js/zip.js',
    'uqr',
    '@iconify-icons/logos',
  ],
};

/**
 * The contract's index gathers every floor, as the server's top floor does.
 * @param {string} folder
 * @param {string[]} path
 * @returns {string | undefined}
 */
function floorOf(folder, [first = 'index.ts']) {
  if (folder !== 'server' && folder !== 'contract') return undefined;
  return folder === 'contract' && first === 'index.ts' ? 'app' : first;
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string | null}
 */
function floorObjection(from, to) {
  const [upper = -1, lower = -1] = [from, to].map((name) =>
    FLOORS.findIndex((level) => level.includes(name)),
  );
  if (upper < 0 || lower < 0) return `${upper < 0 ? from : to} is not one of the floors.`;
  return from === to || upper > lower ? null : `${to} is not below ${from}.`;
}

/**
 * @param {string} file
 * @returns {{ folder: string, widget?: string, floor?: string, isEntry: boolean }}
 */
function placeOf(file) {
  const [top = '', second = '', ...rest] = relative(process.cwd(), file).split(sep);
  if (top === 'src') return { folder: second, floor: floorOf(second, rest), isEntry: false };
  return {
    folder: top,
    // A file beside the widgets' folders gathers them, and is none itself.
    widget:
      top === 'widgets' && !GATHERERS.includes(second.replace('.ts', '')) ? second : undefined,
    isEntry: rest.length === 0,
  };
}

/**
 * @param {string} file
 * @param {string} source
 * @returns {string | null} Why the file may not import the source.
 */
export function objection(file, source) {
  const from = placeOf(file);
  const allowed = MAY_IMPORT[from.folder];
  if (!allowed) return null;

  if (!source.startsWith('.')) {
    const name = /^(@[^/]+\/)?[^/:]+/.exec(source)?.[0] ?? source;
    const usable = [...SHARED_PACKAGES, ...(OWNED_PACKAGES[from.folder] ?? [])];
    return usable.includes(name) ? null : `${from.folder} does not own the package ${name}.`;
  }

  const to = placeOf(resolve(dirname(file), source));
  if (from.floor && to.floor && to.folder === from.folder)
    return floorObjection(from.floor, to.floor);
  if (to.folder === from.folder)
    return !from.widget || to.widget === from.widget ? null : 'A widget may not import another.';
  if (from.folder === 'host' && to.folder === 'widgets')
    return to.isEntry ? null : "The host may import only a widget's entry.";
  return allowed.includes(to.folder) ? null : `${from.folder} may not import ${to.folder}.`;
}
