import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { drizzle, PgliteSession, PgliteTransaction } from 'drizzle-orm/pglite';
import { prepareFolder } from '../files/data-folder';
import { flush, flushTree } from '../files/flush';
import { checkRoom } from '../files/room';
import { logFailure } from '../log';
import { OperatorError } from '../operator-error';
import { CASING, clusterIn, type Database, type OpenDatabase } from './database';
import { startEngine, watchForAbort, type Engine } from './engine';
import { lockFolder } from './lock';

/** What the pinned PGlite runs. Each of its minor releases refuses the previous one's data. */
export const POSTGRES_MAJOR = '19';

/** PGlite has no background workers, so nothing else would trim its log or its dead rows. */
const CLEANUP_INTERVAL_MS = 5 * 60_000;

/**
 * Builds the cluster aside, lets `fill` write to it, and renames it, so that neither a kill nor a
 * failure leaves half of one. The caller holds the folder's lock.
 */
export async function createCluster(
  dataFolder: string,
  fill?: (database: Database) => Promise<void>,
): Promise<void> {
  const draft = `${clusterIn(dataFolder)}.new`;
  await rm(draft, { recursive: true, force: true });
  try {
    const client = await PGlite.create(draft, { extensions: { pg_trgm } });
    watchForAbort(client, () => undefined);
    try {
      await fill?.(drizzle(client, { casing: CASING }));
    } finally {
      await client.close();
    }
    await flushTree(draft);
    await rename(draft, clusterIn(dataFolder));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await flush(dataFolder);
}

async function checkVersion(folder: string): Promise<void> {
  const major = (await readFile(join(folder, 'PG_VERSION'), 'utf8')).trim();
  if (major === POSTGRES_MAJOR) return;
  throw new OperatorError(
    `${folder} holds PostgreSQL ${major} data and this release embeds ${POSTGRES_MAJOR}. Run "edafo backup" with the release that wrote it, and "edafo restore" with this one.`,
  );
}

export async function tidy(engine: Pick<Engine, 'query'>): Promise<void> {
  await engine.query('vacuum (analyze)');
  await engine.query('checkpoint');
}

type NoSchema = Record<string, never>;

function databaseOn(engine: Engine, folder: string): Database {
  // Drizzle uses only the methods that an engine has.
  const database: Database = drizzle({ client: engine as PGlite, casing: CASING });
  // Transactions take turns, so one handle serves them all, and its statements are built only once.
  let current: Pick<Transaction, 'query'> = engine;
  const client = { query: (...query: Parameters<Transaction['query']>) => current.query(...query) };
  const dialect = new PgDialect({ casing: CASING });
  const session = new PgliteSession<NoSchema, NoSchema>(client as PGlite, dialect, undefined);
  const inTransaction: Database = new PgliteTransaction(dialect, session, undefined);
  database.transaction = async (work, config) => {
    if (config?.accessMode !== 'read only') checkRoom(folder, 'records');
    return engine.transaction((tx) => {
      current = tx;
      return work(inTransaction as Parameters<typeof work>[0]);
    });
  };
  return database;
}

export async function openEmbedded(dataFolder: string): Promise<OpenDatabase> {
  await prepareFolder(dataFolder);
  let onConnection = (socket: Socket): void => void socket.destroy();
  const unlock = await lockFolder(dataFolder, (socket) => onConnection(socket));
  try {
    const folder = clusterIn(dataFolder);
    if (!existsSync(folder)) await createCluster(dataFolder);
    await checkVersion(folder);
    const engine = await startEngine(folder);
    const cleanup = setInterval(() => {
      tidy(engine).catch((error: unknown) => logFailure('database cleanup', error));
    }, CLEANUP_INTERVAL_MS).unref();

    async function close(): Promise<void> {
      clearInterval(cleanup);
      await engine.close();
      await unlock();
    }
    return {
      database: databaseOn(engine, folder),
      onServing: (onCommand) => (onConnection = onCommand),
      close,
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}
