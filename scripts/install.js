/** Installs the locked packages unless they are there. It runs before any are, so it is plain Node. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Edafo needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

// npm lists what it has installed here. Optional packages are for other platforms.
const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

if (!isComplete) {
  console.error('Installing packages…');
  const command = 'npm ci --include=dev --ignore-scripts --loglevel=error';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
