import { FileError, type Problem } from '../domain/imports';
import { readAs, type FileKind, type OptionsFor } from './readers';

export interface ReadRequest {
  kind: FileKind;
  file: Blob;
  options: OptionsFor<FileKind>;
}

export type ReadMessage =
  | { type: 'slice'; key: string; items: unknown[] }
  | { type: 'done'; rest: object }
  | { type: 'refused'; problem: Problem }
  | { type: 'failed' };

/** The page unpacks a message in one task, so a long list goes in several. */
const SLICE = 200;

const post = (message: ReadMessage): void => self.postMessage(message);

async function answer({ kind, file, options }: ReadRequest): Promise<void> {
  const read = await readAs(kind, new Uint8Array(await file.arrayBuffer()), options);
  const rest: Record<string, unknown> = { ...read };
  for (const [key, value] of Object.entries(rest)) {
    if (!Array.isArray(value)) continue;
    rest[key] = [];
    for (let at = 0; at < value.length; at += SLICE) {
      post({ type: 'slice', key, items: value.slice(at, at + SLICE) });
    }
  }
  post({ type: 'done', rest });
}

self.onmessage = ({ data }: MessageEvent<ReadRequest>) =>
  answer(data).catch((error: unknown) => {
    if (error instanceof FileError) post({ type: 'refused', problem: error.problem });
    else post({ type: 'failed' });
  });
