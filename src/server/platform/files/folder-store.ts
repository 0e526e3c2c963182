import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flush } from './flush';
import { checkRoom } from './room';
import type { FileStore } from './store';

async function writeDurably(path: string, bytes: Uint8Array): Promise<void> {
  const handle = await open(path, 'wx', 0o600);
  try {
    await handle.writeFile(bytes);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export function folderStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, key.slice(0, 2), key);
  return {
    async put(key, bytes) {
      const folder = dirname(pathOf(key));
      const isNew = await mkdir(folder, { recursive: true, mode: 0o700 });
      if (isNew) await Promise.all([flush(root), flush(dirname(root))]);
      checkRoom(folder, 'photos');
      // Written aside and renamed, so that a kill never leaves half a file under its key.
      const draft = join(folder, `${randomUUID()}.part`);
      try {
        await writeDurably(draft, bytes);
        await rename(draft, pathOf(key));
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
      await flush(folder);
    },
    get: (key) => readFile(pathOf(key)),
    has: async (key) => existsSync(pathOf(key)),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
