import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';

/**
 * Reads a form as it arrives. `Response.formData` would hold several copies of a photo at once.
 * Callers name the file's field in many ways, and there is only ever one file, so it is `file`.
 */
export async function readForm(
  contentType: string,
  body: AsyncIterable<Uint8Array>,
): Promise<Record<string, string | Blob>> {
  const entries: [string, string | Blob][] = [];
  const parser = new Busboy({
    headers: { 'content-type': contentType },
    isPartAFile: (_name, _type, filename) => filename !== undefined,
  });
  parser.on('field', (name, value) => entries.push([name, value]));
  parser.on('file', (_name, file) => {
    const parts: Blob[] = [];
    file.on('data', (chunk: Buffer<ArrayBuffer>) => parts.push(new Blob([chunk])));
    file.on('end', () => entries.push(['file', new Blob(parts)]));
    file.on('error', (error) => parser.destroy(error));
  });
  await pipeline(Readable.from(body, { objectMode: false }), parser);
  return Object.fromEntries(entries);
}
