/** Builds the app, the elements and the server into `dist`. With `--if-stale`, only after a change. */
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesUnder } from './support/files';

const CONFIGS = ['vite.config.ts', 'vite.lib.config.ts', 'vite.server.config.ts'];
const STAMP = 'dist/.sources';

function sourcesHash(): string {
  const hash = createHash('sha256');
  const sources = [
    ...['src', 'widgets', 'host'].flatMap(filesUnder),
    ...CONFIGS,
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
  console.log('Building…');
  // Under a test runner's NODE_ENV, Vite would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  rmSync('dist', { recursive: true, force: true });
  for (const configFile of CONFIGS) await build({ configFile, logLevel: 'error' });
  ['dist/app', 'dist/elements'].forEach(precompress);
  chmodSync('dist/server/cli.js', 0o755);
  writeFileSync(STAMP, sources);
}
