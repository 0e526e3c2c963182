import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { ReceivedFile } from './received-file';

/**
 * Reads a form as it arrives. `Response.formData` would hold several copies of a photo at once.
 * Callers name the file's field in many ways, and there is only ever one file, so it is `file`.
 */
export async function readForm(
  contentType: string,
  body: AsyncIterable<Uint8Array>,
  mostBytes: number,
): Promise<Record<string, string | Blob>> {
  const entries: [string, string | Blob][] = [];
  // The system gives it memory only as it is filled.
  const room = Buffer.alloc(mostBytes);
  let used = 0;
  const parser = new Busboy({
    headers: { 'content-type': contentType },
    isPartAFile: (_name, _type, filename) => filename !== undefined,
  });
  parser.on('field', (name, value) => entries.push([name, value]));
  parser.on('file', (_name, file) => {
    let start: number | undefined;
    let end = 0;
    file.on('data', (chunk: Buffer) => {
      start ??= used;
      used += chunk.copy(room, used);
      end = used;
    });
    file.on('end', () => entries.push(['file', new ReceivedFile(room.subarray(start, end))]));
    file.on('error', (error) => parser.destroy(error));
  });
  await pipeline(Readable.from(body, { objectMode: false }), parser);
  return Object.fromEntries(entries);
}
