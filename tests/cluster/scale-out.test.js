import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { runEdafo, startEdafo } from '../../scripts/support/edafo-process';
import { startPostgres } from '../../scripts/support/postgres';
import { startSeaweed } from '../../scripts/support/seaweed';
import { connect } from '../../src/server/platform/db/open';
import { openFileStore } from '../../src/server/platform/files/open';
import { removeUnusedFiles } from '../../src/server/platform/files/unused';
import { readSettings } from '../../src/server/platform/settings';
import { apiClient, signIn } from '../support/api';
import { copyDemo, scratchFolder } from '../support/demo-template';
import { formWith, photo, uploadPhoto } from '../support/field-work';
import { backUp, edafo, newDatabase, query, removedAfterwards } from '../support/installations';
import { startLoad } from '../support/load';
import { useMailbox } from '../support/mailbox';
import { invite } from '../support/people';

const mailbox = useMailbox();

describe.skipIf(!process.env.EDAFO_WEED)('two processes on one PostgreSQL and one S3 store', () => {
  const servers = [];
  let postgres, store, env;

  async function another() {
    servers.push(await startEdafo('demo', env));
    return servers.at(-1);
  }

  beforeAll(async () => {
    const starting = startSeaweed(process.env.EDAFO_WEED);
    postgres = await startPostgres();
    const folder = scratchFolder();
    const source = await copyDemo(inject('demoTemplate'));
    const path = await backUp(source, folder);
    store = await starting;
    const DATABASE_URL = await newDatabase(postgres);
    env = {
      EDAFO_DATA: join(folder, 'unused'),
      DATABASE_URL,
      ...store.settings,
      ...(await mailbox.settings()),
    };
    await edafo(['restore', path], env);
    await Promise.all([another(), another()]);
    return () => [folder, source.EDAFO_DATA].forEach((made) => rmSync(made, { recursive: true }));
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await store?.stop();
    postgres?.stop();
  });

  test('share the limit on wrong passwords, and send each mail once', async () => {
    const apis = servers.map(({ url }) => apiClient(url));
    const logIn = (index, password) =>
      apis[index % 2].refusal('login', { email: 'seller@demo.example', password });
    const guesses = await Promise.all(
      Array.from({ length: 10 }, (_, index) => logIn(index, 'wrong')),
    );
    expect(guesses).toEqual(Array(10).fill('401 wrong_credentials'));
    for (const index of [0, 1])
      expect(await logIn(index, 'edafo-demo')).toBe('429 too_many_attempts');

    const general = await signIn(servers[0].url, 'general');
    const invited = await Promise.all(Array.from({ length: 10 }, () => invite(general, 'SELLER')));
    await expect
      .poll(async () => (await query(env.DATABASE_URL, 'select from mail_queue')).rowCount)
      .toBe(0);
    expect(mailbox.received.map(({ to }) => to.text).sort()).toEqual(
      invited.map(({ email }) => email).sort(),
    );
  });

  test('lose nothing when one is killed, or stopped, in the middle of a load', async () => {
    let serving = [...servers];
    const load = await startLoad(() => serving.map(({ url }) => url), { samplers: 4 });
    async function replace(signal) {
      await load.progress(8);
      const [leaving, staying] = serving;
      const exit = leaving.stop(signal);
      serving = [staying];
      await load.progress(4);
      serving = [staying, await another()];
      return exit;
    }
    expect(await replace('SIGKILL')).toBe(null);
    expect(await replace('SIGTERM')).toBe(0);
    await load.progress(4);
    await load.stop();
    expect(load.refusals).toEqual([]);
    await load.expectKept(servers.at(-1).url);
    expect(existsSync(env.EDAFO_DATA), 'nothing is kept on a process’s own disk').toBe(false);
  });

  test('are backed up from the store, and refuse to start with a wrong key', async () => {
    const files = (await query(env.DATABASE_URL, 'select distinct storage_key from files'))
      .rowCount;
    const path = join(removedAfterwards(), 'edafo.backup');
    expect(await edafo(['backup', path], env)).toContain(` ${files} files`);
    const { output } = await runEdafo(['demo'], { ...env, EDAFO_S3_SECRET_KEY: 'mistyped' });
    expect(output).toMatch(/^edafo: .*403.*Check EDAFO_S3_ACCESS_KEY/);
    expect(output).not.toContain('mistyped');
  });

  test('remove an unused photo from the store, though several sweep at once, and keep the rest', async () => {
    const owner = await signIn(servers.at(-1).url, 'owner');
    await owner.post(
      'samples/upload-image',
      formWith(await photo({ width: 77 }).jpeg().toBuffer()),
    );
    const keys = `select storage_key as key, bool_or(file_is_named(id)) as used from files group by 1`;
    const { rows } = await query(env.DATABASE_URL, keys);
    expect(new Set(rows.map(({ used }) => used))).toEqual(new Set([true, false]));

    const settings = readSettings('demo', env);
    const [{ database, close }, fileStore] = [
      await connect(settings),
      await openFileStore(settings),
    ];
    onTestFinished(close);
    // To the running servers this is another installation, so it first outwaits their signature.
    for (const days of [0, 91, 99]) {
      const services = {
        signingKey: Buffer.from('sweeper'),
        database,
        fileStore,
        clock: () => new Date(Date.now() + days * 86_400_000),
      };
      await Promise.all([removeUnusedFiles(services), removeUnusedFiles(services)]);
    }
    for (const { key, used } of rows) expect(await fileStore.has(key)).toBe(used);
  });

  test('acknowledge no photo while the store is away, and recover when it returns', async () => {
    const owner = await signIn(servers.at(-1).url, 'owner');
    const url = await uploadPhoto(owner);
    const stored = () =>
      query(env.DATABASE_URL, 'select from files').then(({ rowCount }) => rowCount);
    const before = await stored();
    await store.crash();
    const upload = formWith(await photo({ width: 99 }).jpeg().toBuffer());
    expect(await owner.refusal('samples/upload-image', upload)).toBe('503 unavailable');
    expect(await stored()).toBe(before);
    await owner.get('user/me');

    await store.resume();
    await owner.post('samples/upload-image', upload);
    await expect
      .poll(async () => (await owner.request('POST', 'subSample/get-img', { url })).status)
      .toBe(200);
  });
});
