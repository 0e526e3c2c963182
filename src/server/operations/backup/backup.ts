import { batchesOf } from '../../../domain/batches';
import { keyOf, readIfThere, type FileStore } from '../../platform/files/store';
import type { Services } from '../../platform/services';
import { sealedArchive } from './archive-writer';
import { HEADER_ENTRY, LOST_ENTRY, type Entry, type Totals } from './format';
import { FILE_KEYS, takeSnapshot, takeSnapshotInTurns } from './snapshot';
import { openSpool, type Spool } from './spool';

/** Enough to hide an object store's latency. */
const FILES_AT_ONCE = 4;

/** A file is stored before its row and never changes, so it needs no snapshot of its own. */
async function* spooledEntries(
  spool: Spool,
  fileStore: FileStore,
  totals: Totals,
): AsyncGenerator<Entry> {
  const lost: string[] = [];
  for await (const entry of spool.entries()) {
    if (entry.name !== FILE_KEYS) {
      yield entry;
      continue;
    }
    for (const keys of batchesOf(entry.bytes.toString().split('\n'), FILES_AT_ONCE)) {
      const reads = keys.map(async (key) => ({ key, bytes: await readIfThere(fileStore, key) }));
      for (const { key, bytes } of await Promise.all(reads)) {
        if (!bytes || keyOf(bytes) !== key) lost.push(key);
        if (!bytes) continue;
        totals.files++;
        yield { name: `files/${key}`, bytes };
      }
    }
  }
  totals.lost = lost.length;
  if (lost.length > 0) yield { name: LOST_ENTRY, bytes: Buffer.from(`${lost.join('\n')}\n`) };
}

/** The bytes of a backup of everything, as it was when the first of them was asked for. */
export async function* backupOf({
  database,
  fileStore,
  settings,
}: Pick<Services, 'database' | 'fileStore' | 'settings'>): AsyncGenerator<Uint8Array> {
  const spool = await openSpool();
  try {
    const take = settings.databaseUrl ? takeSnapshot : takeSnapshotInTurns;
    const { header, rows } = await take(database, spool);
    const totals = { rows, files: 0, lost: 0 };
    async function* entries(): AsyncGenerator<Entry> {
      yield { name: HEADER_ENTRY, bytes: Buffer.from(JSON.stringify(header, null, 2)) };
      yield* spooledEntries(spool, fileStore, totals);
    }
    yield* sealedArchive(entries(), totals);
  } finally {
    await spool.close();
  }
}
