import { existsSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { clusterIn, type Database } from '../../platform/db/database';
import { lockFolder } from '../../platform/db/lock';
import { applyMigrations, knownMigrations } from '../../platform/db/migrate';
import { takeTurn } from '../../platform/db/numbering';
import { connect } from '../../platform/db/open';
import { prepareFolder } from '../../platform/files/data-folder';
import { openFileStore } from '../../platform/files/open';
import { signAsNewcomer } from '../../platform/files/sharing';
import { keyOf, type FileStore } from '../../platform/files/store';
import { OperatorError } from '../../platform/operator-error';
import type { Settings } from '../../platform/settings';
import type { Archive } from './archive-reader';
import { tablesOf } from './catalogue';
import { FILE_ENTRY, FORMAT, TABLE_ENTRY, type Header } from './format';
import { startLoading } from './load';

type Fill = (database: Database) => Promise<void>;

export async function headerOf(archive: Archive): Promise<Header> {
  for await (const { bytes } of archive.entries()) {
    const header = JSON.parse(bytes.toString()) as Header;
    const known = await knownMigrations();
    if (header.format <= FORMAT && header.migrations.every((name) => known.includes(name))) {
      return header;
    }
    throw new OperatorError(
      `This backup was written by a newer release of Edafo (${header.version}). Upgrade to restore it.`,
    );
  }
  throw new OperatorError('The backup is empty.');
}

async function fillPostgres(settings: Settings, fill: Fill): Promise<void> {
  const { database, close } = await connect(settings);
  await fill(database).finally(close);
}

async function fillEmbedded({ dataFolder }: Settings, fill: Fill): Promise<void> {
  const refuseIfTaken = (): void => {
    if (!existsSync(clusterIn(dataFolder))) return;
    throw new OperatorError(
      `${dataFolder} is not empty: it holds an installation. Set EDAFO_DATA to a new folder.`,
    );
  };
  refuseIfTaken();
  await prepareFolder(dataFolder);
  const unlock = await lockFolder(dataFolder);
  try {
    refuseIfTaken();
    await (await import('../../platform/db/embedded/open')).createCluster(dataFolder, fill);
  } finally {
    await unlock();
  }
}

/** Rebuilds the schema that the archive had, fills it, and migrates it as an upgrade would. */
async function unpack(
  tx: Database,
  archive: Archive,
  header: Header,
  putFile: FileStore['put'],
): Promise<string[]> {
  await takeTurn(tx, 'migrations');
  if ((await tablesOf(tx)).size > 0) {
    throw new OperatorError(
      'The database at DATABASE_URL is not empty. Create a new one to restore into.',
    );
  }
  await applyMigrations(tx, header.migrations);
  const loader = await startLoading(tx, header);
  for await (const { name, bytes } of archive.entries()) {
    const [table, key] = [TABLE_ENTRY.exec(name)?.[1], FILE_ENTRY.exec(name)?.[1]];
    if (table) await loader.insert(table, bytes);
    if (key) await putFile(key, bytes);
  }
  await loader.finish();
  await applyMigrations(tx, await knownMigrations());
  await tx.execute(sql`analyze`);
  return loader.foreign;
}

/**
 * Restores into an empty database, in one transaction, and takes its files back out if that fails.
 * Returns the names of what it left out for not being Edafo's.
 */
export async function restore(settings: Settings, archive: Archive): Promise<string[]> {
  const header = await headerOf(archive);
  const fileStore = await openFileStore(settings);
  const added: string[] = [];
  let foreign: string[] = [];
  let mayBeCommitted = false;

  // The store may be the one that was backed up. What it holds stays, or is mended by a sound copy.
  async function putFile(key: string, bytes: Uint8Array): Promise<void> {
    if (!(await fileStore.has(key))) added.push(key);
    else if (keyOf(bytes) !== key) return;
    await fileStore.put(key, bytes);
  }
  try {
    await (settings.databaseUrl ? fillPostgres : fillEmbedded)(settings, async (database) => {
      await database.transaction(async (tx) => {
        foreign = await unpack(tx, archive, header, putFile);
        // A commit whose answer is lost may still have happened, and then its files must stay.
        mayBeCommitted = settings.databaseUrl !== null;
      });
    });
  } catch (error) {
    for (const key of mayBeCommitted ? [] : added)
      await fileStore.remove(key).catch(() => undefined);
    throw error;
  }
  await signAsNewcomer(fileStore);
  return foreign;
}
