import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { prepareFolder } from '../../files/data-folder';
import { flush, flushTree } from '../../files/flush';
import { checkRoom } from '../../files/room';
import { logFailure } from '../../log';
import { OperatorError } from '../../operator-error';
import { clusterIn, type Database, type OpenDatabase } from '../database';
import { lockFolder } from '../lock';
import { databaseOn } from '../pool';
import { startEngine } from './engine';
import { tidy } from './tidy';

/** What the pinned PGlite runs. Each of its minor releases refuses the previous one's data. */
const POSTGRES_MAJOR = '19';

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
    const engine = await startEngine({ folder: draft, isDurable: false });
    try {
      await fill?.(databaseOn(engine.pool, { mayKeepPlans: true }));
    } finally {
      await engine.close();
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

/** Refuses writes while there is still room for PostgreSQL to stay up. */
function guardRoom(database: Database, folder: string): Database {
  const transaction = database.transaction.bind(database);
  database.transaction = async (work, config) => {
    if (config?.accessMode !== 'read only') checkRoom(folder, 'records');
    return transaction(work, config);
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
    const engine = await startEngine({ folder, isDurable: true });
    const cleanup = setInterval(() => {
      tidy(engine.pool).catch((error: unknown) => logFailure('database cleanup', error));
    }, CLEANUP_INTERVAL_MS).unref();

    async function close(): Promise<void> {
      clearInterval(cleanup);
      await engine.close();
      await unlock();
    }
    return {
      database: guardRoom(databaseOn(engine.pool, { mayKeepPlans: true }), folder),
      onServing: (onCommand) => (onConnection = onCommand),
      close,
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}
