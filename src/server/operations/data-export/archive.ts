import { Readable } from 'node:stream';
import {
  ReadableStream,
  TextEncoderStream,
  TransformStream,
  type WritableStream,
} from 'node:stream/web';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { getTableName } from 'drizzle-orm';
import { errorCode, type Queries } from '../../platform/db/database';
import { areas, files } from '../../platform/db/schema';
import type { FileStore } from '../../platform/files/store';
import { logFailure } from '../../platform/log';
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

async function write(db: Queries, fileStore: FileStore, output: WritableStream): Promise<void> {
  const zip = new ZipWriter(output, { useWebWorkers: false });
  function addText(name: string, text: AsyncIterable<string>): Promise<unknown> {
    const bytes = ReadableStream.from(text).pipeThrough(new TextEncoderStream());
    return zip.add(name, bytes as globalThis.ReadableStream);
  }
  for (const table of EXPORTED) {
    const name = getTableName(table);
    await addText(`json/${name}.json`, asJson(pagesOf(db, table)));
    await addText(`csv/${name}.csv`, asCsv(pagesOf(db, table), Object.keys(columnsOf(table))));
  }
  await addText('areas.geojson', asGeoJson(pagesOf(db, areas)));
  for await (const page of pagesOf(db, files, {
    id: files.id,
    name: files.name,
    key: files.storageKey,
  })) {
    for (const { name, key } of page) {
      const bytes = await bytesOf(fileStore, String(key));
      await zip.add(`files/${String(name)}`, new Uint8ArrayReader(bytes), { level: 0 });
    }
  }
  await zip.close();
}

/** Each entry is read only when the download has room for it, so the size of a farm does not matter. */
export function zipOf(db: Queries, fileStore: FileStore): Readable {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  // Its reader is told of a failure. Without a listener, one that came first would end the process.
  const output = Readable.fromWeb(readable).on('error', () => undefined);
  write(db, fileStore, writable).catch((error: unknown) => {
    if (!output.destroyed) logFailure('export failed', error);
    // Breaking the download off keeps a part from passing for the whole.
    output.destroy(new Error('The export was broken off'));
  });
  return output;
}
