import { mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { clientTypings } from './client-typings';
import { loadElements } from './elements';
import { manifestOf } from './manifest';
import { pageOf } from './page';
import { typingsOf } from './typings';

export const REFERENCE_PAGE = 'docs/elements.md';

async function formatted(filepath: string, text: string): Promise<string> {
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}

export async function referencePage(): Promise<string> {
  return formatted(REFERENCE_PAGE, pageOf(await loadElements()));
}

/** What the package says of its elements: the manifest, the typings, and a module for all ten. */
export async function writePackageFiles(): Promise<void> {
  const elements = await loadElements();
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifestOf(elements), null, 2));
  mkdirSync('dist/types');
  const typings = { ...typingsOf(elements), client: clientTypings() };
  for (const [name, text] of Object.entries(typings)) {
    const path = `dist/types/${name}.d.ts`;
    writeFileSync(path, await formatted(path, text));
  }
  writeFileSync('dist/types/jsx.js', 'export {};\n');
  const everyElement = elements.map(({ module }) => `import './${module}.js';\n`).join('');
  for (const folder of ['dist/elements', 'dist/elements/lite'])
    writeFileSync(`${folder}/index.js`, everyElement);
}
