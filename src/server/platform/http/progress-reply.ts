import { PassThrough } from 'node:stream';
import { PROGRESS_TYPE, type Progress, type ProgressLine } from '../../../contract/toolkit';
import type { DownloadedFile } from './handler';
import type { Refusal } from './refusal';

function send(stream: PassThrough, line: ProgressLine): void {
  if (stream.writable) stream.write(`${JSON.stringify(line)}\n`);
}

/**
 * Resolves with the file, or as soon as its making tells of progress, with a stream of that progress
 * and then the file. Being one reply, it needs no second request to find the same server process.
 */
export function withProgress(
  make: (onProgress: (progress: Progress) => void) => Promise<DownloadedFile>,
  asRefusal: (error: unknown) => Refusal,
): Promise<DownloadedFile> {
  return new Promise((resolve, reject) => {
    const stream = new PassThrough();
    let hasBegun = false;

    function onProgress(progress: Progress): void {
      hasBegun = true;
      send(stream, progress);
      resolve({ body: stream, contentType: PROGRESS_TYPE, filename: 'progress' });
    }
    function onMade(file: DownloadedFile): void {
      if (!hasBegun) return resolve(file);
      const bytes = file.body as Uint8Array;
      send(stream, { bytes: bytes.length });
      stream.end(bytes);
    }
    function onFailed(error: Error): void {
      if (!hasBegun) return reject(error);
      const refusal = asRefusal(error);
      send(stream, { error: true, reason: refusal.reason, ...refusal.detail });
      stream.end();
    }
    make(onProgress).then(onMade, onFailed);
  });
}
