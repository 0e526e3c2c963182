/** The memory that 2 GB of photos add to a backup and a restore, and how long a backup holds calls up. */
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { only } from '../../src/server/platform/db/rows';
import { files, users } from '../../src/server/platform/db/schema';
import { keyOf } from '../../src/server/platform/files/store';
import { readSettings } from '../../src/server/platform/settings';
import { openServices } from '../../src/server/app/start';
import { runEdafo, startEdafo } from '../support/edafo-process';
import { report, timed } from '../support/measure';
import { startPostgres } from '../support/postgres';

const PHOTOS = 5000;
const PHOTO_BYTES = 400_000;
const RECORDS = 200_000;

const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const source = { EDAFO_DATA: join(folder, 'source'), EDAFO_TILES: 'none' };
const [small, large] = [join(folder, 'small.tar'), join(folder, 'large.tar')];

async function megabytesOf(pid: number): Promise<number> {
  const listing = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).catch(
    () => null,
  );
  return (Number(listing?.stdout ?? 0) * 1024) / 1e6;
}

/** The highest reading that `read` gives while the work lasts. */
async function highest(work: Promise<unknown>, read: () => Promise<number>): Promise<number> {
  let isOver = false;
  const done = work.finally(() => (isOver = true));
  let most = 0;
  for (; !isOver; await pause(50)) most = Math.max(most, await read());
  await done;
  return most;
}

/** Runs a command, and gives its peak resident memory. */
function peakOf(args: string[], env: Record<string, string>): Promise<number> {
  let pid = 0;
  const work = runEdafo(args, env, (started) => (pid = started)).then(({ code, output }) => {
    if (code !== 0) throw new Error(output);
  });
  return highest(work, () => megabytesOf(pid));
}

async function fill(withPhotos: boolean): Promise<void> {
  const { database, fileStore, close } = await openServices(readSettings('demo', source));
  const { id: uploadedBy } = only(await database.select().from(users).limit(1));
  for (let count = 0; withPhotos && count < PHOTOS; count++) {
    // Random bytes, because a JPEG does not compress either.
    const bytes = randomBytes(PHOTO_BYTES);
    const storageKey = keyOf(bytes);
    await fileStore.put(storageKey, bytes);
    await database
      .insert(files)
      .values({ uploadedBy, contentType: 'image/jpeg', bytes: PHOTO_BYTES, storageKey });
  }
  if (!withPhotos) {
    await database.execute(sql`insert into audit_events (subject, subject_id, action)
      select 'area', gen_random_uuid(), 'created' from generate_series(1, ${RECORDS}::int)`);
  }
  await close();
}

async function whileServing(): Promise<void> {
  const server = await startEdafo('demo', source);
  // A new process hands back what it used to start.
  await pause(10_000);
  const idle = await megabytesOf(server.pid);
  const backup = timed(() => peakOf(['backup', large], source));
  const [serving, wait] = await Promise.all([
    highest(backup, () => megabytesOf(server.pid)),
    highest(backup, async () => (await timed(() => fetch(`${server.url}/api/health`)))[1]),
  ]);
  await server.stop();
  const [command, milliseconds] = await backup;
  report('Backup while serving, read back', milliseconds, 'ms');
  report('  Added to the server', serving - idle, 'MB');
  report('  The whole command', command, 'MB');
  report(`  Longest wait for a call, with ${RECORDS} records`, wait, 'ms');
}

async function compareRestores(engine: string, newTarget: () => Promise<object>): Promise<void> {
  const EDAFO_DATA = join(folder, 'target');
  const peaks: [megabytes: number, milliseconds: number][] = [];
  for (const archive of [small, large]) {
    const env = { EDAFO_DATA, ...(await newTarget()) };
    peaks.push(await timed(() => peakOf(['restore', archive], env)));
    rmSync(EDAFO_DATA, { recursive: true });
  }
  const [[without] = [0], [peak, milliseconds] = [0, 0]] = peaks;
  report(`Restore into ${engine}`, milliseconds, 'ms');
  report('  Peak without the photos', without, 'MB');
  report('  Peak with them', peak, 'MB');
}

const postgres = await startPostgres();
async function newDatabase(): Promise<object> {
  const name = `restored_${randomBytes(4).toString('hex')}`;
  const pool = new pg.Pool({ connectionString: postgres.url });
  await pool.query(`create database ${name}`).finally(() => pool.end());
  return { DATABASE_URL: postgres.url.replace(/[^/]*$/, name) };
}

try {
  await fill(false);
  report(
    'Backup with no server: peak without the photos',
    await peakOf(['backup', small], source),
    'MB',
  );
  await fill(true);
  report('  Peak with them', await peakOf(['backup', large], source), 'MB');
  rmSync(large);
  await whileServing();
  rmSync(source.EDAFO_DATA, { recursive: true });
  await compareRestores('the embedded database', async () => ({}));
  await compareRestores('PostgreSQL', newDatabase);
} finally {
  postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}
