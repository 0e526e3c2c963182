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
  parts: ['runtime', 'ui', 'map', 'device', 'i18n', 'contract', 'domain'],
  widgets: BROWSER,
  host: [...BROWSER, 'offline'],
  examples: [],
};

const GATHERERS = ['public', 'react'];

const SHARED_PACKAGES = ['react', 'valtio', 'superstruct'];

/**
 * The packages that each folder owns. No other folder may import them.
 * @type {Record<string, string[]>}
 */
const OWNED_PACKAGES = {
  domain: ['@turf/area'],
  formats: [
    'papaparse',
    'fflate',
    'unzipit',
    'read-excel-file',
    'write-excel-file',
    '@xmldom/xmldom',
    '@tmcw/togeojson',
    'shpjs',
    'geojson',
    'proj4',
    'proj4js-definitions',
  ],
  client: ['redaxios'],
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
    'pdfkit',
    'sharp',
    'nodemailer',
    'web-push',
    'aws4fetch',
    'tar-stream',
    'yazl',
    'uqr',
  ],
};

/**
 * @param {string} file
 * @returns {{ folder: string, widget?: string, isEntry: boolean }}
 */
function placeOf(file) {
  const [top = '', second = '', ...rest] = relative(process.cwd(), file).split(sep);
  if (top === 'src') return { folder: second, isEntry: false };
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
  if (to.folder === from.folder)
    return !from.widget || to.widget === from.widget ? null : 'A widget may not import another.';
  if (from.folder === 'host' && to.folder === 'widgets')
    return to.isEntry ? null : "The host may import only a widget's entry.";
  return allowed.includes(to.folder) ? null : `${from.folder} may not import ${to.folder}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importDirections = {
  meta: { type: 'problem' },
  create(context) {
    /** @param {{ source?: import('estree').Expression | null }} node */
    function inspect({ source }) {
      if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
      const message = objection(context.filename, source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: inspect,
      ImportExpression: inspect,
      ExportAllDeclaration: inspect,
      ExportNamedDeclaration: inspect,
    };
  },
};
