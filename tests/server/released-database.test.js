import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../src/server/app/start';
import { readSettings } from '../../src/server/platform/settings';
import { signIn } from '../support/api';
import { scratchFolder } from '../support/demo-template';
import { storedLatest } from '../support/latest';
import { fetchPdfPages } from '../support/pdf';

/** A demo's data folder as release 0.1.0 left it, and what that release answered. Never make them again. */
const FIXTURE = 'tests/fixtures/databases/migration-0005';
const REPLIES = JSON.parse(readFileSync(`${FIXTURE}-replies.json`, 'utf8'));

const EDAFO_DATA = scratchFolder();
const sessions = {};
let server;

beforeAll(async () => {
  execFileSync('tar', ['-x', '-C', EDAFO_DATA], {
    input: brotliDecompressSync(readFileSync(`${FIXTURE}.tar.br`)),
  });
  server = await startServer(readSettings('demo', { EDAFO_DATA, PORT: '0', EDAFO_TILES: 'none' }));
  for (const account of ['owner', 'lab']) sessions[account] = await signIn(server.url, account);
});
afterAll(async () => {
  await server?.close();
  rmSync(EDAFO_DATA, { recursive: true });
});

test.each(REPLIES)('$path answers as it did', async ({ as, path, reply }) => {
  expect(await sessions[as].get(path)).toMatchObject(reply);
});

test('a report still names whoever published it', async () => {
  const { url } = await sessions.owner.get('strain/get-results-v2/1000001');
  const { name, lastName } = sessions.lab.user;
  expect((await fetchPdfPages(url)).join(' ')).toContain(`${name} ${lastName}`);
});

test('old spellings of a unit are one series', async () => {
  const { path, reply } = REPLIES.find((one) => one.path.startsWith('soilAreas/profile'));
  const { results } = await sessions.owner.get(path);
  const fusarium = results.flatMap(({ readings }) =>
    readings.filter(({ test }) => test.startsWith('Fusarium')),
  );
  expect(fusarium.map(({ digits, unit }) => `${digits} ${unit}`)).toEqual([
    '1500 copias/g',
    '12345 Copies/g',
    '270000 copies/g',
  ]);
  expect(new Set(fusarium.map(({ series }) => series)).size).toBe(1);
  expect(await storedLatest(server, reply.soilArea._id)).toContain(
    'Fusarium oxysporum 270000 high up',
  );
});

test('a draft whose level came from the range follows it again', async () => {
  const { lab } = sessions;
  const { path, reply } = REPLIES.at(-1);
  const fusarium = reply.organisms.find(({ name }) => name.startsWith('Fusarium'));
  await lab.post('lab/update-organism', { ...fusarium, high: 10_000 });
  expect((await lab.get(path)).measurement.microbiological.threats[0].interpretation).toBe('high');
});

test("a project's applications and the logbook's are one list", async () => {
  const { owner } = sessions;
  const client = owner.user.commercialOrganizationId;
  const { projects } = await owner.get(`project/get-by-client?clientId=${client}`);
  const trial = projects.find(({ applications }) => applications.length > 0);
  expect(trial.applications).toMatchObject(
    Array(3).fill({ name: 'Tricho 12', doses: 2, type: 'Liquid' }),
  );
  const { applications } = await owner.post('logbook/applications', { client });
  const zones = trial.mainContrast.cropZones.map(({ _id }) => _id);
  expect(applications.filter(({ origin }) => origin === 'project')).toMatchObject(
    Array(3).fill({ areaIds: zones }),
  );
  const { logBooks } = await owner.post('logbook/get-log-books-by-clieht', { client });
  const written = logBooks.filter(({ subject }) => subject.endsWith('roduct application'));
  expect(written.length).toBeGreaterThan(0);
  for (const { _id, date, description, soilArea } of written)
    expect(applications).toContainEqual(
      expect.objectContaining({ _id, date, description, areaIds: [soilArea] }),
    );
});
