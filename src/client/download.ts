import { isReason, PROGRESS_TYPE, type Progress, type ProgressLine } from '../contract/toolkit';
import { ApiError } from './api-error';
import { BUSY_TRIES, waitOut, type Refused } from './busy';

export interface DownloadOptions {
  signal?: AbortSignal;
  /** `busy` is told while the server has no room even to queue it. */
  onProgress?: (progress: Progress | 'busy') => void;
}

const LINE_FEED = 10;

async function restOf(reader: ReadableStreamDefaultReader<BlobPart>): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read())
    parts.push(read.value);
  return parts;
}

/** Reads the lines of progress, and then the PDF that the last of them announces. */
async function follow(
  body: NonNullable<Response['body']>,
  { onProgress }: DownloadOptions,
): Promise<Blob | Refused> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    let chunk = read.value;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED)) {
      const line = JSON.parse(text + decoder.decode(chunk.subarray(0, end))) as ProgressLine;
      [text, chunk] = ['', chunk.subarray(end + 1)];
      if ('error' in line) return line;
      if ('bytes' in line) {
        const file = new Blob([chunk, ...(await restOf(reader))], { type: 'application/pdf' });
        return file.size === line.bytes ? file : { reason: 'unavailable' };
      }
      onProgress?.(line);
    }
    text += decoder.decode(chunk, { stream: true });
  }
  return { reason: 'unavailable' };
}

async function attempt(url: string, options: DownloadOptions): Promise<Blob | Refused> {
  const headers = { accept: `${PROGRESS_TYPE}, */*` };
  const response = await fetch(url, { headers, signal: options.signal });
  if (!response.ok) return response.json().catch(() => ({})) as Promise<Refused>;
  const hasProgress = response.headers.get('content-type') === PROGRESS_TYPE;
  return hasProgress && response.body ? follow(response.body, options) : response.blob();
}

/** Fetches what a signed link leads to, and waits for a busy server. Aborting it stops the server's work. */
export async function fetchFile(url: string, options: DownloadOptions = {}): Promise<Blob> {
  for (let tries = 1; ; tries++) {
    const outcome = await attempt(url, options).catch(() => null);
    options.signal?.throwIfAborted();
    if (!outcome) throw new ApiError('offline');
    if (outcome instanceof Blob) return outcome;
    if (outcome.reason !== 'busy' || tries === BUSY_TRIES)
      throw new ApiError(isReason(outcome.reason) ? outcome.reason : 'server_fault');
    options.onProgress?.('busy');
    await waitOut(outcome);
  }
}
