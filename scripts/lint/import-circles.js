import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['', '.ts', '.tsx', '.js', '/index.ts', '/index.js'];

/**
 * @param {string} file
 * @param {string} source
 * @returns {string | undefined} The project's own module that an import names.
 */
function moduleNamed(file, source) {
  if (!source.startsWith('.')) return undefined;
  return ENDINGS.map((ending) => resolve(dirname(file), source) + ending).find(
    (path) => /\.(tsx?|js)$/.test(path) && existsSync(path),
  );
}

/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * Imports of types and imports on demand count too, because a reader has to follow them all.
 * @param {string} file
 * @returns {string[]}
 */
function importsOf(file) {
  const imported =
    known.get(file) ??
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.flatMap(({ fileName }) => moduleNamed(file, fileName) ?? []);
  known.set(file, imported);
  return imported;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {Set<string>} seen
 * @returns {string[] | null} The modules through which one imports the other.
 */
function wayBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = wayBetween(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

/**
 * @param {string} file
 * @param {string} source
 * @param {Set<string>} cleared The modules that are known not to lead back to the file.
 * @returns {string | null} The circle that this import closes.
 */
export function circleThrough(file, source, cleared = new Set()) {
  const imported = moduleNamed(file, source);
  const way = imported && wayBetween(imported, file, cleared);
  return way
    ? `This import runs in a circle: ${way.map((path) => relative('.', path)).join(' > ')}.`
    : null;
}
