import { Readable } from 'node:stream';
import { ReadableStream, TextEncoderStream, TransformStream } from 'node:stream/web';
import { Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { logFailure } from '../log';

export interface Zip {
  addText: (name: string, text: AsyncIterable<string> | Iterable<string>) => Promise<unknown>;
  /** For what is compressed already. */
  addBytes: (name: string, bytes: Uint8Array) => Promise<unknown>;
}

/** Each entry is read only when the download has room for it, so the size of the whole does not matter. */
export function streamZip(fill: (zip: Zip) => Promise<void>, { zip64 = true } = {}): Readable {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  // Its reader is told of a failure. Without a listener, one that came first would end the process.
  const output = Readable.fromWeb(readable).on('error', () => undefined);
  const writer = new ZipWriter(writable, { useWebWorkers: false, ...(!zip64 && { zip64 }) });
  const zip: Zip = {
    addText(name, text) {
      const bytes = ReadableStream.from(text).pipeThrough(new TextEncoderStream());
      return writer.add(name, bytes as globalThis.ReadableStream);
    },
    addBytes: (name, bytes) => writer.add(name, new Uint8ArrayReader(bytes), { level: 0 }),
  };
  fill(zip)
    .then(() => writer.close())
    .catch((error: unknown) => {
      const isAbandoned = output.destroyed || (error as Error).name === 'AbortError';
      if (!isAbandoned) logFailure('export failed', error);
      // Breaking the download off keeps a part from passing for the whole.
      output.destroy(new Error('The export was broken off'));
    });
  return output;
}
