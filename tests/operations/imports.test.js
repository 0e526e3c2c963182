import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { circleThrough } from '../../scripts/lint/import-circles';
import { objection } from '../../scripts/lint/import-directions';

test.each([
  ['src/domain/a.ts', '../contract/toolkit', 'domain may not import contract.'],
  ['src/ui/a.tsx', '../client/connection', 'ui may not import client.'],
  ['widgets/logbook/a.tsx', '../../src/server/app/start', 'widgets may not import server.'],
  ['widgets/logbook/a.tsx', '../area-map', 'A widget may not import another.'],
  [
    'widgets/logbook/a.tsx',
    'leaflet/dist/leaflet.css',
    'widgets does not own the package leaflet.',
  ],
  ['host/a.tsx', '../widgets/logbook/list', "The host may import only a widget's entry."],
  ['examples/a.js', '../src/domain/ids', 'examples may not import domain.'],
  ['host/a.tsx', '../widgets/logbook', null],
  ['src/server/farms/a.ts', '../sampling/kits/codes', 'sampling is not below farms.'],
  ['src/server/partners/a.ts', '../operations/backup/backup', 'operations is not below partners.'],
  ['src/server/extras/a.ts', '../platform/log', 'extras is not one of the floors.'],
  ['src/contract/farms/a.ts', '../advice/products', 'advice is not below farms.'],
  ['src/server/sampling/a.ts', '../farms/areas/queries', null],
  ['src/server/platform/db/a.ts', 'node:fs', null],
])('%s importing %s', (file, source, expected) => {
  expect(objection(resolve(file), source)).toBe(expected);
});

test('a circle is found through types and imports on demand', () => {
  const folder = mkdtempSync(join(tmpdir(), 'edafo-circle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sources = { a: '', b: "import type { C } from './c';", c: "await import('./a');", d: '' };
  for (const [name, source] of Object.entries(sources))
    writeFileSync(join(folder, `${name}.ts`), source);
  expect(circleThrough(join(folder, 'a.ts'), './b')).toMatch(/b\.ts > .*c\.ts > .*a\.ts\.$/);
  expect(circleThrough(join(folder, 'a.ts'), './d')).toBeNull();
});
