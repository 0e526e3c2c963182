import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { shapefile, square } from '../support/shapes';
import { workbook } from '../support/sheets';

const folder = mkdtempSync(join(tmpdir(), 'edafo-inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The file always has the same misleading name. */
function inspect(contents, ...args) {
  const path = join(folder, 'file.pdf');
  writeFileSync(path, contents);
  return spawnSync(process.execPath, ['dist/server/cli.js', 'inspect', path, ...args], {
    encoding: 'utf8',
  });
}
const json = (...args) => JSON.parse(inspect(...args, '--json').stdout);

test('asks for the grid of a file in metres, and then shows its areas', () => {
  const file = shapefile({ Norte: [square(500_000, 0, 100)] });
  expect(inspect(file, '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^edafo: .*--crs.*\n$/),
  });
  expect(json(file, '--crs', 'EPSG:32614')).toMatchObject({
    kind: 'boundaries',
    areas: [{ name: 'Norte', ha: expect.closeTo(1, 1), location: { lat: 0.0005, lng: -98.9996 } }],
    skipped: [],
  });
});

test('shows results, with null for what was not measured, and fails on a bad row', async () => {
  const file = await workbook({
    Soil: [
      ['Sample', 'pH', 'OM %', 'K', 'Bag'],
      ['A', null, '<0.5', 120, 'Red'],
    ],
  });
  expect(json(file)).toMatchObject({
    kind: 'lab-results',
    samples: [
      {
        id: 'A',
        ph: null,
        organicMatter: null,
        readings: [],
        details: { organicMatter: { value: 0.5, qualifier: '<' } },
        values: [
          {
            test: 'organicMatter',
            method: null,
            value: 0.5,
            qualifier: '<',
            unit: '%',
            column: 'OM %',
          },
          { test: 'k', value: 120, unit: null },
        ],
      },
    ],
    unread: ['Bag'],
    questions: [{ column: 'K', reason: 'unit' }],
  });
  expect(json('Ponto;MO\n1;28').samples[0].organicMatter).toBe(null);
  expect(inspect(file).stdout).toContain('organicMatter <0.5 %');
  expect(inspect('Sample,pH\nA,acid')).toMatchObject({
    status: 1,
    stderr: 'edafo: Row 2, “pH”: “acid” is not a number that fits here.\n',
  });
});

test('recognises clients, kit codes and postal tables', () => {
  expect(json('Empresa;Correo\nHuerta;a@farm.example').clients[0].companyName).toBe('Huerta');
  expect(json('Kit\n00123456789012')).toEqual({ kind: 'kit-codes', codes: ['00123456789012'] });
  expect(json('d_codigo|d_asenta|D_mnpio|d_estado\n01000|Centro|León|GTO').kind).toBe(
    'postal-codes',
  );
});
