import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { runEdafo, startEdafo } from '../../scripts/support/edafo-process';
import { filesUnder } from '../../scripts/support/files';
import { startPostgres } from '../../scripts/support/postgres';
import { openArchive } from '../../src/server/operations/backup/archive-reader';
import { CALLS } from '../../src/server/app/registry';
import { apiClient, signIn } from '../support/api';
import { rewritten } from '../support/backups';
import { createWorld, EXAMPLES, send } from '../support/examples';
import { publishedSample } from '../support/field-work';
import {
  backUp,
  demoCopy,
  edafo,
  newDatabase,
  query,
  removedAfterwards,
} from '../support/installations';
import { startLoad } from '../support/load';

const READERS = ['admin', 'owner', 'technician'];

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres?.stop());

async function started(env) {
  const server = await startEdafo('demo', env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** Stands in for the test files' `demo`, for a server that was started by its command line. */
function demoAt(url, sessions = new Map()) {
  const as = async (account) => {
    if (!sessions.has(account)) sessions.set(account, await signIn(url, account));
    return { ...sessions.get(account), ...apiClient(url, sessions.get(account).token) };
  };
  return {
    url,
    sessions,
    as,
    farmId: async () => (await as('owner')).user.commercialOrganizationId,
  };
}

async function rowsIn(path) {
  const archive = await openArchive(path);
  const rows = [];
  for await (const { name, bytes } of archive.entries()) {
    const [kind, table] = name.split('/');
    if (kind === 'files') rows.push(name);
    if (kind === 'tables')
      rows.push(...JSON.parse(gunzipSync(bytes)).map((row) => table + JSON.stringify(row)));
  }
  await archive.close();
  return rows.sort();
}

/** Stores each table in the order of its random keys, so that a read which forgot to sort differs. */
async function shuffleRows(url) {
  const { rows } = await query(
    url,
    `select format('cluster %I using %I', tablename, indexname) as statement
     from pg_indexes where schemaname = 'public' and indexname like '%\\_pkey'`,
  );
  expect(rows.length).toBeGreaterThan(20);
  for (const { statement } of rows) await query(url, statement);
}

/** A backup leaves their secrets out, so that a copy never posts to the original's partners. */
const withWebhooksOff = (reply) =>
  reply
    .replaceAll('"webhook":"on"', '"webhook":"off"')
    .replace(/"secretEnding":"[^"]+"/, '"secretEnding":null')
    .replace('"stoppedFor":null', '"stoppedFor":"restored"');

test('the embedded demo, restored into PostgreSQL, holds and answers the same, and outlives an outage', async () => {
  const source = await demoCopy();
  const embedded = await started(source);
  const demo = demoAt(embedded.url);
  const world = await createWorld(demo);
  const reads = [];
  for (const { name, call } of CALLS.filter(
    ({ name, call }) => call.effect === 'read' && EXAMPLES[name],
  )) {
    reads.push({
      name,
      call,
      input: await EXAMPLES[name].input(world),
      account: EXAMPLES[name].as,
    });
  }
  for (const account of ['sampler', ...READERS, ...reads.map((read) => read.account)])
    await demo.as(account);
  const path = await backUp(source);

  const target = { EDAFO_DATA: removedAfterwards(), DATABASE_URL: await newDatabase(postgres) };
  await edafo(['restore', path], target);
  expect(await runEdafo(['restore', path], target)).toEqual({
    code: 1,
    output: expect.stringContaining('is not empty'),
  });
  expect(await rowsIn(await backUp(target))).toEqual(await rowsIn(path));

  await shuffleRows(target.DATABASE_URL);
  const server = await started(target);
  const moved = demoAt(server.url, demo.sessions);
  // Links differ in their port and their time.
  const answer = async ({ url, as }, account, { call, input }) =>
    JSON.stringify(await send(await as(account), call, input))
      .replaceAll(url, '')
      .replace(/(asOf|expires|signature)=[^&"]+|(?<="database":")\w+/g, '');
  for (const read of reads) {
    for (const account of new Set([read.account, ...READERS])) {
      const [before, after] = await Promise.all([
        answer(demo, account, read),
        answer(moved, account, read),
      ]);
      const expected = JSON.parse(withWebhooksOff(before));
      expect.soft(JSON.parse(after), `${read.name} as ${account}`).toEqual(expected);
    }
  }
  const next = await Promise.all([demo, moved].map((one) => publishedSample(one)));
  expect(next[1].folioAnalysis, 'numbering goes on').toBe(next[0].folioAnalysis);
  const positions = 'select from audit_events group by position having count(*) > 1';
  expect((await query(target.DATABASE_URL, positions)).rowCount, 'so does the sequence').toBe(0);
  await embedded.stop();

  const load = await startLoad(() => [server.url], { samplers: 12 });
  await load.progress(12);
  postgres.crash();
  expect(await apiClient(server.url).refusal('health')).toBe('503 unavailable');
  await expect.poll(() => load.refusals.length).toBeGreaterThan(24);
  postgres.resume();
  await load.progress(12);
  await load.stop();
  expect([...new Set(load.refusals)]).toEqual(['503 unavailable']);
  await load.expectKept(server.url);
  expect(await server.stop(), 'no connection was left checked out').toBe(0);
}, 300_000);

test('a restore that fails leaves PostgreSQL empty', async () => {
  const target = { EDAFO_DATA: removedAfterwards(), DATABASE_URL: await newDatabase(postgres) };
  const orphaned = await rewritten({ without: /^tables\/laboratories\// });
  expect((await runEdafo(['restore', orphaned], target)).output).toContain('foreign key');
  const tables = await query(
    target.DATABASE_URL,
    "select from pg_tables where schemaname = 'public'",
  );
  expect([tables.rowCount, filesUnder(target.EDAFO_DATA)]).toEqual([0, []]);
});
