import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { objection } from '../../scripts/lint/import-directions';

test.each([
  ['src/domain/a.ts', '../contract/kit', 'domain may not import contract.'],
  ['src/ui/a.tsx', '../client/connection', 'ui may not import client.'],
  ['widgets/logbook/a.tsx', '../../src/server/start', 'widgets may not import server.'],
  ['widgets/logbook/a.tsx', '../area-map', 'A widget may not import another.'],
  [
    'widgets/logbook/a.tsx',
    'leaflet/dist/leaflet.css',
    'widgets does not own the package leaflet.',
  ],
  ['host/a.tsx', '../widgets/logbook/list', "The host may import only a widget's entry."],
  ['examples/a.js', '../src/domain/ids', 'examples may not import domain.'],
  ['host/a.tsx', '../widgets/logbook', null],
  ['src/server/db/a.ts', 'node:fs', null],
])('%s importing %s', (file, source, expected) => {
  expect(objection(resolve(file), source)).toBe(expected);
});
