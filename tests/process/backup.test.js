import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runEdafo, startEdafo } from '../../scripts/support/edafo-process';
import { filesUnder } from '../../scripts/support/files';
import { freePort } from '../../scripts/support/free-port';
import { draftOf } from '../../src/server/app/commands/backup-draft';
import { openArchive } from '../../src/server/operations/backup/archive-reader';
import { apiClient, signIn } from '../support/api';
import { FIXTURE, rewritten } from '../support/backups';
import { backUp, demoCopy, edafo, removedAfterwards } from '../support/installations';
import { startLoad } from '../support/load';
import { PASSWORD, tokenIn } from '../support/people';

async function started(command, env) {
  const server = await startEdafo(command, env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

test('a backup made while the server is written to restores whole, and commands reach that server', async () => {
  const env = await demoCopy();
  const server = await started('demo', env);
  const load = await startLoad(() => [server.url], { samplers: 2 });
  await load.progress(3);
  const before = [...load.samples];
  const path = await backUp(env);
  await load.stop();
  expect(load.refusals).toEqual([]);

  const socket = fs.readdirSync(env.EDAFO_DATA).find((name) => name.endsWith('.sock'));
  for (const secret of [path, join(env.EDAFO_DATA, socket)])
    expect(fs.statSync(secret).mode & 0o777).toBe(0o600);
  expect(String(execFileSync('tar', ['-tf', path]))).toMatch(/^edafo\.json\ntables\/.*\nfiles\//s);

  const link = await edafo(['password-link', 'Admin@demo.example'], env);
  await apiClient(server.url, tokenIn(link.trim())).post('set-password', { password: PASSWORD });
  await signIn(server.url, 'admin', PASSWORD);
  expect(await runEdafo(['password-link', 'nobody@demo.example'], env)).toEqual({
    code: 1,
    output: 'edafo: No active user has the email nobody@demo.example.\n',
  });
  expect((await runEdafo(['restore', path], env)).output).toContain('is not empty');
  await load.expectKept(server.url);

  // A file that the store has lost is told, and never replaces a whole backup.
  const whole = fs.readFileSync(path);
  fs.rmSync(filesUnder(join(env.EDAFO_DATA, 'files'))[0]);
  expect(await runEdafo(['backup', path], env)).toMatchObject({
    code: 1,
    output: expect.stringContaining('1 of the stored files are missing'),
  });
  expect(fs.readFileSync(path).equals(whole)).toBe(true);
  await server.stop();

  const target = { EDAFO_DATA: join(removedAfterwards(), 'restored') };
  await edafo(['restore', path], target);
  const restored = await started('demo', target);
  const kept = await load.samplesIn(restored.url);
  expect(kept).toEqual(expect.arrayContaining(before.map(({ id }) => id)));
  await load.expectWhole(
    restored.url,
    load.samples.filter(({ id }) => kept.includes(id)),
  );
});

test('a backup holds neither the key that signs links nor a password link that waits for its mail', async () => {
  const deadMail = {
    EDAFO_SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    EDAFO_MAIL_FROM: 'edafo@demo.example',
  };
  const env = await demoCopy();
  const server = await started('demo', { ...env, ...deadMail });
  await apiClient(server.url).post('user/generate-reset-token', { email: 'owner@demo.example' });
  const admin = await signIn(server.url, 'admin');
  expect((await admin.get('admin/overview')).waitingMail).toBeGreaterThan(0);

  const archive = await openArchive(await backUp(env));
  let tables = '';
  for await (const { name, bytes } of archive.entries())
    if (name.startsWith('tables/')) tables += gunzipSync(bytes);
  await archive.close();
  expect(tables.match(/push_key|signing_key|token=/g)).toEqual(['push_key']);
});

describe('restore changes nothing', () => {
  async function expectRefused(path, cause) {
    const EDAFO_DATA = join(removedAfterwards(), 'target');
    const { code, output } = await runEdafo(['restore', path], { EDAFO_DATA });
    expect([code, output]).toEqual([
      1,
      expect.stringMatching(new RegExp(`^edafo: .*${cause}.*\n$`)),
    ]);
    return EDAFO_DATA;
  }

  test('when any byte of the archive is changed, added or missing', async () => {
    const whole = fs.readFileSync(FIXTURE);
    const path = join(removedAfterwards(), 'damaged');
    const places = Array.from({ length: 40 }, (_, index) =>
      Math.floor((whole.length * index) / 40),
    );
    const ends = [1, 64, 65, 490, 512, 513, 1536].map((bytes) => whole.length - bytes);
    const copies = [...places, ...ends].flatMap((at) => [
      whole.with(at, whole[at] ^ 1),
      whole.subarray(0, at),
    ]);
    for (const copy of [Buffer.concat([whole, Buffer.from('\n')]), ...copies]) {
      fs.writeFileSync(path, copy);
      await expect(openArchive(path)).rejects.toThrow('damaged');
    }
    expect(fs.existsSync(await expectRefused(path, 'damaged'))).toBe(false);
  });

  test.each([
    ['schema', (header) => ({ ...header, migrations: [...header.migrations, '9999_future.sql'] })],
    ['format', (header) => ({ ...header, format: header.format + 1 })],
  ])('when a newer release wrote the %s', async (_part, header) => {
    expect(fs.existsSync(await expectRefused(await rewritten({ header }), 'newer release'))).toBe(
      false,
    );
  });

  test('when it fails after the files are written', async () => {
    const orphaned = await rewritten({ without: /^tables\/laboratories\// });
    expect(filesUnder(await expectRefused(orphaned, 'foreign key'))).toEqual([]);
  });
});

test.each([
  [['backup'], 'Usage: edafo backup FILE'],
  [['restore', 'a', 'b'], 'Usage: edafo restore FILE'],
  [['restore', 'package.json'], 'not an Edafo backup'],
  [['backup', 'no/such/folder/file'], 'Cannot write the backup'],
])('edafo %j is refused with the cause', async (args, cause) => {
  expect(await runEdafo(args, { EDAFO_DATA: removedAfterwards() })).toEqual({
    code: 1,
    output: expect.stringContaining(cause),
  });
});

test('the next backup removes what a killed one left, and nothing else', async () => {
  const [env, folder] = [await demoCopy(), removedAfterwards()];
  let pid;
  const killed = runEdafo(['backup', join(folder, 'monday.tar')], env, (its) => (pid = its));
  await expect.poll(() => fs.readdirSync(folder), { interval: 10 }).toHaveLength(1);
  process.kill(pid, 'SIGKILL');
  await killed;
  expect(fs.readdirSync(folder)).toEqual([expect.stringMatching(/\.part$/)]);

  const others = [basename(draftOf('still-running.tar')), 'download.part'];
  for (const name of others) fs.writeFileSync(join(folder, name), '');
  await backUp(env, folder);
  expect(fs.readdirSync(folder).sort()).toEqual([...others, 'edafo.backup'].sort());
});
