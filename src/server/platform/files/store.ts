import { createHash } from 'node:crypto';
import { errorCode } from '../db/database';

/** Where files' bytes live. A key names its content, so a stored file never changes. */
export interface FileStore {
  /** Resolves only once the bytes would survive a power cut. */
  put: (key: string, bytes: Uint8Array) => Promise<void>;
  /** Rejects with the code `ENOENT` when there is no such file. */
  get: (key: string) => Promise<Buffer>;
  has: (key: string) => Promise<boolean>;
  /** Only for a file that no row names: several rows can share one key. */
  remove: (key: string) => Promise<void>;
  /** Removes what killed processes left half written, in a store where they can. */
  tidy?: () => Promise<void>;
}

export function keyOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function readIfThere(fileStore: FileStore, key: string): Promise<Buffer | null> {
  return fileStore.get(key).catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  });
}
