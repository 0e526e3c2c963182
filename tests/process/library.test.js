import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { expect, test } from 'vitest';
import { REFERENCE_PAGE, referencePage } from '../../scripts/reference/write';
import { filesUnder } from '../../scripts/support/files';

const read = (path) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));

/** The packages that a folder's built modules import. */
function importsOf(folder) {
  const code = filesUnder(folder)
    .filter((path) => path.endsWith('.js'))
    .map(read)
    .join('\n')
    // A library's type comments name packages that are never loaded.
    .replaceAll(/^\s*\* @.*$/gm, '');
  const found = code.matchAll(
    /(?:\bimport\b[\w\s{},*$]*(?:from ?|\(| ?))["`]([\w@][\w@/:.-]*)["`]/g,
  );
  return [...new Set(Array.from(found, ([, id]) => /^(@[^/]+\/)?[^/]+/.exec(id)[0]))].sort();
}

/** The source files that went into a bundle, from the visualizer's report. */
function sourcesOf(flavour) {
  const { nodeMetas } = JSON.parse(/const data = (.*);\n/.exec(read(`reports/${flavour}.html`))[1]);
  return Object.values(nodeMetas).map(({ id }) => id);
}

test.each(['elements', 'lite', 'react'])('the %s build holds no server or host code', (flavour) => {
  const sources = sourcesOf(flavour);
  expect(sources).toContain('/src/client/connection.ts');
  const foreign =
    /^\/(src\/(server|offline)|host)\/|node_modules\/(drizzle|hono|pg|sharp|@electric)/;
  expect(sources.filter((id) => foreign.test(id))).toEqual([]);
  expect(sources.some((id) => id.includes('node_modules/react-dom/'))).toBe(flavour === 'elements');
});

test('the elements import nothing, the components only React, and the server its dependencies', () => {
  expect(importsOf('dist/elements')).toEqual([]);
  expect(importsOf('dist/react')).toEqual(Object.keys(manifest.peerDependencies));
  const needed = importsOf('dist/server').filter((name) => !isBuiltin(name));
  expect(needed.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});

test('the manifest describes the ten elements and the provider', () => {
  const { modules } = JSON.parse(read(manifest.customElements));
  expect(modules).toHaveLength(11);
  for (const { path, declarations } of modules) {
    expect(read(path)).not.toBe('');
    expect(declarations[0].attributes.map(({ name }) => name)).toContain('token-url');
  }
});

test('the reference page is that of the definitions; `npm run reference` renews it', async () => {
  expect(read(REFERENCE_PAGE)).toBe(await referencePage());
});
