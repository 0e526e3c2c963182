import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { signIn } from '../support/api';
import { formWith, photo, plantedArea, SQUARE, uploadPhoto } from '../support/field-work';
import { demoCopy } from '../support/installations';
import { useServer } from '../support/server';

const demo = useServer();
afterEach(() => vi.restoreAllMocks());

function leaveFree(megabytes) {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ blocks: 1e6, bsize: 2 ** 20, bavail: megabytes });
}

async function drawing(name) {
  return ['soilAreas/create-area', { client: await demo.farmId(), name, polygon: SQUARE }];
}

async function areasNamed(owner, name) {
  const search = { organizationId: await demo.farmId(), page: 0, name };
  return (await owner.post('soilAreas/get-areas-by-client-pwa-filtered', search)).soilAreas;
}

test('a disk that fills up refuses photos, then records, goes on reading, and recovers', async () => {
  const owner = await demo.as('owner');
  leaveFree(30);
  const upload = formWith(await photo().jpeg().toBuffer());
  expect(await owner.refusal('samples/upload-image', upload)).toBe('503 server_full');
  await owner.post(...(await drawing('Just in time')));

  leaveFree(1);
  expect(await owner.refusal(...(await drawing('Too late')))).toBe('503 server_full');
  expect(await areasNamed(owner, 'Just in time')).toHaveLength(1);

  vi.restoreAllMocks();
  await uploadPhoto(owner);
  expect(await areasNamed(owner, 'Too late')).toEqual([]);
  await owner.post(...(await drawing('Too late')));
});

test('the embedded database, stopped by a write that fails, comes back with every commit', async () => {
  const env = await demoCopy();
  const NODE_OPTIONS = '--import ./tests/support/failing-disk.js';
  const server = await startEdafo('demo', { ...env, NODE_OPTIONS });
  onTestFinished(() => server.stop('SIGKILL'));
  const owner = await signIn(server.url, 'owner');
  await plantedArea(owner, await demo.farmId(), 'Committed');
  const [path, area] = await drawing('Interrupted');
  const attempt = () => owner.request('POST', path, area, { 'idempotency-key': 'interrupted' });

  // Something else fills the disk between the check for room and the commit.
  fs.writeFileSync(join(env.EDAFO_DATA, 'fail-next-flush'), '');
  expect((await attempt()).status).toBe(503);
  expect(await owner.refusal('health')).toBe('503 server_full');

  fs.rmSync(join(env.EDAFO_DATA, 'disk-full'));
  await owner.get('health');
  expect(server.output()).toContain('restarting the embedded database');
  expect(await areasNamed(owner, 'Committed')).toHaveLength(1);
  expect((await attempt()).status).toBe(200);
  expect(await areasNamed(owner, 'Interrupted')).toHaveLength(1);
  expect(await server.stop()).toBe(0);
});
