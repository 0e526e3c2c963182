import { resolve } from 'node:path';
import { expect, test } from 'vitest';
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
