import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { formWith, photo, plantedArea, SQUARE, uploadPhoto } from '../support/field-work';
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

async function areasNamed(name) {
  const search = { organizationId: await demo.farmId(), page: 0, name };
  return (await (await demo.as('owner')).post('soilAreas/get-areas-by-client-pwa-filtered', search))
    .soilAreas;
}

test('a disk that fills up refuses photos, then records, goes on reading, and recovers', async () => {
  const owner = await demo.as('owner');
  leaveFree(30);
  const upload = formWith(await photo().jpeg().toBuffer());
  expect(await owner.refusal('samples/upload-image', upload)).toBe('503 server_full');
  await owner.post(...(await drawing('Just in time')));

  leaveFree(1);
  expect(await owner.refusal(...(await drawing('Too late')))).toBe('503 server_full');
  expect(await areasNamed('Just in time')).toHaveLength(1);

  vi.restoreAllMocks();
  await uploadPhoto(owner);
  expect(await areasNamed('Too late')).toEqual([]);
  await owner.post(...(await drawing('Too late')));
});

test('the embedded database, stopped by a write that fails, comes back with every commit', async () => {
  const owner = await demo.as('owner');
  await plantedArea(owner, await demo.farmId(), 'Committed');
  const [path, area] = await drawing('Interrupted');
  const attempt = () => owner.request('POST', path, area, { 'idempotency-key': 'interrupted' });

  // Something else fills the disk between the check for room and the commit.
  leaveFree(100);
  vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    leaveFree(0);
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
  });
  expect((await attempt()).status).toBe(503);
  expect(await demo.anonymous.refusal('health')).toBe('503 server_full');

  vi.restoreAllMocks();
  await demo.anonymous.get('health');
  expect(await areasNamed('Committed')).toHaveLength(1);
  expect((await attempt()).status).toBe(200);
  expect(await areasNamed('Interrupted')).toHaveLength(1);
});
