/** Builds the app, the elements and the server into `dist`. With `--if-stale`, only after a change. */
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesUnder } from './support/files';

const BUILDS = [
  { configFile: 'vite.config.ts' },
  ...['elements', 'lite', 'react'].map((mode) => ({ configFile: 'vite.lib.config.ts', mode })),
  { configFile: 'vite.server.config.ts' },
  { configFile: 'vite.client.config.ts' },
];
const STAMP = 'dist/.sources';

function sourcesHash(): string {
  const hash = createHash('sha256');
  const sources = [
    ...['src', 'widgets', 'host', 'scripts/bundling', 'scripts/reference'].flatMap(filesUnder),
    ...BUILDS.map(({ configFile }) => configFile),
    'scripts/lint/oldest-browsers.js',
    'package-lock.json',
  ];
  for (const path of sources) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** The server sends these as they are, so it never compresses a static file. */
function precompress(folder: string): void {
  for (const path of filesUnder(folder).filter((name) => /\.(js|css|wasm|svg)$/.test(name))) {
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  }
}

const sources = sourcesHash();
const isFresh = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources;
if (!isFresh || !process.argv.includes('--if-stale')) {
  // Not on standard output, where `npm pack` prints the tarball's name.
  console.error('Building…');
  // Under a test runner's NODE_ENV, Vite would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  rmSync('dist', { recursive: true, force: true });
  for (const config of BUILDS) await build({ ...config, logLevel: 'error' });
  await (await import('./reference/write')).writePackageFiles();
  ['dist/app', 'dist/elements'].forEach(precompress);
  chmodSync('dist/server/cli.js', 0o755);
  writeFileSync(STAMP, sources);
}
