import { checkFileSize, FileError } from '../domain/imports';
import type { ReadMessage, ReadRequest } from './read-worker';
import workerUrl from './read-worker?worker&url';
import type { FileKind, OptionsFor, ReadAs } from './readers';

/** A worker must come from the page's origin. On a partner's page, a one-line one imports ours. */
function startWorker(): Worker {
  const url = new URL(workerUrl, import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: 'module' });
  const stub = URL.createObjectURL(
    new Blob([`import ${JSON.stringify(url)};`], { type: 'text/javascript' }),
  );
  try {
    return new Worker(stub, { type: 'module' });
  } finally {
    URL.revokeObjectURL(stub);
  }
}

/** Null when the worker could not start. */
function ask(worker: Worker, request: ReadRequest, signal?: AbortSignal): Promise<object | null> {
  const lists: Record<string, unknown[]> = {};
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => resolve(null);
    worker.onmessage = ({ data }: MessageEvent<ReadMessage>) => {
      if (data.type === 'slice') (lists[data.key] ??= []).push(...data.items);
      else if (data.type === 'done') resolve({ ...data.rest, ...lists });
      else reject(data.type === 'refused' ? new FileError(data.problem) : new Error(data.message));
    };
    worker.postMessage(request);
  });
}

/**
 * Reads a file off the page's thread. Ending the worker gives its memory back. Where a page's policy
 * forbids workers, the page reads the file itself.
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
    worker = startWorker();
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
