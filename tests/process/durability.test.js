import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { clusterIn } from '../../src/server/platform/db/database';
import { startPglite } from '../../src/server/platform/db/embedded/pglite';
import { lockFolder } from '../../src/server/platform/db/lock';
import { openDatabase } from '../../src/server/platform/db/open';
import { readSettings } from '../../src/server/platform/settings';
import { apiClient, signIn } from '../support/api';
import { finishPayload, INSIDE, plantedArea, unusedKit, uploadPhoto } from '../support/field-work';
import { demoCopy, removedAfterwards } from '../support/installations';

test('acknowledged work, sign-ins and keys survive kill -9, and a second process is refused', async () => {
  const env = await demoCopy();
  const first = await startEdafo('demo', env);
  onTestFinished(() => first.stop('SIGKILL'));
  await expect(startEdafo('demo', env)).rejects.toThrow(
    /code 1: edafo: .* is in use by another Edafo process/,
  );

  const owner = await signIn(first.url, 'owner');
  const area = await plantedArea(owner, owner.user.commercialOrganizationId);
  const subsamples = [{ ...INSIDE, subSamplePhoto: await uploadPhoto(owner) }];
  const finish = [
    'soilAreas/finish-sampling-v2',
    finishPayload(area, await unusedKit(owner), { subsamples }),
    { 'idempotency-key': 'k' },
  ];
  const { sample } = await owner.post(...finish);
  await first.stop('SIGKILL');

  const second = await startEdafo('demo', env);
  onTestFinished(() => second.stop('SIGKILL'));
  const again = apiClient(second.url, owner.token);
  const kept = (await again.get(`samples/${sample._id}`)).sample;
  expect(kept).toMatchObject({ status: 'VALIDATED', container: sample.container });
  expect((await fetch(kept.subSamples[0].subSamplePhoto)).status).toBe(200);
  expect(await again.post(...finish)).toMatchObject({ code: 3, sample: { _id: sample._id } });
  expect(await second.stop()).toBe(0);
});

test('each commit of the embedded database reaches the disk', async () => {
  // What the database's thread runs, started here where its calls can be counted.
  const folder = clusterIn((await demoCopy()).EDAFO_DATA);
  const client = await startPglite({ folder, isDurable: true }, expect.unreachable);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let commit = 0; commit < 5; commit++) {
    fsync.mockClear();
    await client.query(`insert into installation values ('key ${commit}', '')`);
    expect(fsync).toHaveBeenCalled();
  }
  fsync.mockRestore();
  await client.close();
});

test('a folder with a long path is locked, by at most one of several that ask together', async () => {
  const folder = join(removedAfterwards(), 'deep'.repeat(40));
  fs.mkdirSync(folder);
  const held = (await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)))).filter(
    ({ value }) => value,
  );
  expect(held.length).toBeLessThanOrEqual(1);
  const unlock = held[0]?.value ?? (await lockFolder(folder));
  await expect(lockFolder(folder)).rejects.toThrow('in use');
  await unlock();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('data of another kind, release or engine version is refused with the cause', async () => {
  const env = await demoCopy();
  await expect(startEdafo('serve', env)).rejects.toThrow('This data is a demo');

  const { database, close } = await openDatabase(readSettings('demo', env));
  await database.execute(sql`insert into migrations values ('9999_future.sql')`);
  await close();
  await expect(startEdafo('demo', env)).rejects.toThrow('newer release');

  fs.writeFileSync(join(env.EDAFO_DATA, 'database/PG_VERSION'), '12\n');
  await expect(startEdafo('demo', env)).rejects.toThrow('holds PostgreSQL 12 data');
});

test.each([
  [['--version'], {}, 0, /^\d+\.\d+\.\d+\n$/],
  [['--help'], {}, 0, /^Usage: edafo/],
  [['plough'], {}, 1, /^edafo: Unknown command "plough".*\n$/],
  [['serve'], { PORT: 'eighty' }, 1, /^edafo: PORT must be a number.*\n$/],
  [['serve'], { EDAFO_TILES: 'moon' }, 1, /^edafo: EDAFO_TILES must be.*\n$/],
  [['serve'], { DATABASE_URL: 'mysql://x' }, 1, /^edafo: DATABASE_URL must be.*\n$/],
])('edafo %j with %j exits with %i', (args, env, code, output) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/server/cli.js', ...args], {
    env,
    encoding: 'utf8',
  });
  expect(status).toBe(code);
  expect(stdout + stderr).toMatch(output);
});
