import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { flush, flushTree } from '../files/flush';
import { logFailure } from '../log';
import { OperatorError } from '../operator-error';
import { CASING, type OpenDatabase } from './database';
import { DURABLE_START_PARAMS, DurableFS } from './durable-fs';
import { lockFolder } from './lock';

/** What the pinned PGlite runs. Each of its minor releases refuses the previous one's data. */
export const POSTGRES_MAJOR = '19';

/** PGlite has no background workers, so nothing else would trim its log or its dead rows. */
const UPKEEP_INTERVAL_MS = 5 * 60_000;

/** Builds the cluster aside and renames it, so that a kill never leaves half of one. */
async function createCluster(dataFolder: string, folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await flushTree(draft);
  await rename(draft, folder);
  await flush(dataFolder);
}

async function checkVersion(folder: string): Promise<void> {
  const major = (await readFile(join(folder, 'PG_VERSION'), 'utf8')).trim();
  if (major === POSTGRES_MAJOR) return;
  throw new OperatorError(
    `${folder} holds PostgreSQL ${major} data and this release embeds ${POSTGRES_MAJOR}. Open it with the release that wrote it.`,
  );
}

export async function tidy(client: PGlite): Promise<void> {
  await client.exec('vacuum (analyze)');
  await client.exec('checkpoint');
}

export async function openEmbedded(dataFolder: string): Promise<OpenDatabase> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataFolder);
  try {
    const folder = join(dataFolder, 'database');
    if (!existsSync(folder)) await createCluster(dataFolder, folder);
    await checkVersion(folder);
    const client = await PGlite.create({
      fs: new DurableFS(folder),
      startParams: DURABLE_START_PARAMS,
      extensions: { pg_trgm },
    });
    const upkeep = setInterval(() => {
      tidy(client).catch((error: unknown) => logFailure('database upkeep', error));
    }, UPKEEP_INTERVAL_MS).unref();

    async function close(): Promise<void> {
      clearInterval(upkeep);
      await client.close();
      await unlock();
    }
    return { database: drizzle(client, { casing: CASING }), close };
  } catch (error) {
    await unlock();
    throw error;
  }
}
