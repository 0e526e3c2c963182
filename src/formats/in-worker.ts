import { checkFileSize, FileError } from '../domain/imports';
import type { ReadMessage, ReadRequest } from './read-worker';
import ReadWorker from './read-worker?worker';
import type { FileKind, OptionsFor, ReadAs } from './readers';

/** Null when the worker could not start, or could not load a reader. */
function ask(worker: Worker, request: ReadRequest, signal?: AbortSignal): Promise<object | null> {
  const lists: Record<string, unknown[]> = {};
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => resolve(null);
    worker.onmessage = ({ data }: MessageEvent<ReadMessage>) => {
      if (data.type === 'slice') (lists[data.key] ??= []).push(...data.items);
      else if (data.type === 'done') resolve({ ...data.rest, ...lists });
      else if (data.type === 'refused') reject(new FileError(data.problem));
      else resolve(null);
    };
    worker.postMessage(request);
  });
}

/**
 * Reads a file off the page's thread. Ending the worker gives its memory back. Where a partner's
 * policy or bundler keeps the worker from running, the page reads the file itself.
 */
export async function readInWorker<Kind extends FileKind>(
  kind: Kind,
  file: Blob,
  options?: OptionsFor<Kind>,
  signal?: AbortSignal,
): Promise<ReadAs<Kind>> {
  checkFileSize(file.size);
  let worker: Worker | undefined;
  try {
    worker = new ReadWorker();
    const read = await ask(worker, { kind, file, options }, signal);
    if (read) return read as ReadAs<Kind>;
  } catch (error) {
    if (worker) throw error;
  } finally {
    worker?.terminate();
  }
  const { readAs } = await import('./readers');
  return readAs(kind, new Uint8Array(await file.arrayBuffer()), options);
}
