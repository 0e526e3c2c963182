import type { Readable } from 'node:stream';
import { getTableName } from 'drizzle-orm';
import { errorCode, type Queries } from '../../platform/db/database';
import { areas, files } from '../../platform/db/schema';
import type { FileStore } from '../../platform/files/store';
import { streamZip, type Zip } from '../../platform/files/stream-zip';
import { logFailure } from '../../platform/log';
import { readingQueue } from '../../platform/work/queues';
import type { Requester } from '../../platform/work/requester';
import { columnsOf, EXPORTED, pagesOf } from './tables';
import { asCsv, asGeoJson, asJson } from './texts';

/** One file that the store has lost must not keep a farm from all the rest. */
function bytesOf(fileStore: FileStore, key: string): Promise<Buffer> {
  return fileStore.get(key).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    logFailure('file missing from an export', error);
    return Buffer.alloc(0);
  });
}

async function write(
  requester: Requester,
  db: Queries,
  fileStore: FileStore,
  zip: Zip,
): Promise<void> {
  const pages = (...what: Parameters<typeof pagesOf>): ReturnType<typeof pagesOf> =>
    readingQueue.paced(requester, pagesOf(...what));
  for (const table of EXPORTED) {
    const name = getTableName(table);
    await zip.addText(`json/${name}.json`, asJson(pages(db, table)));
    await zip.addText(`csv/${name}.csv`, asCsv(pages(db, table), Object.keys(columnsOf(table))));
  }
  await zip.addText('areas.geojson', asGeoJson(pages(db, areas)));
  for await (const page of pages(db, files, {
    id: files.id,
    name: files.name,
    key: files.storageKey,
  })) {
    for (const { name, key } of page) {
      const bytes = await bytesOf(fileStore, String(key));
      await zip.addBytes(`files/${String(name)}`, bytes);
    }
  }
}

export function zipOf(requester: Requester, db: Queries, fileStore: FileStore): Readable {
  readingQueue.refuseIfFull(requester);
  return streamZip((zip) => write(requester, db, fileStore, zip));
}
