import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { flush } from './flush';
import { checkRoom } from './room';
import type { FileStore } from './store';

const DRAFT_LIFETIME_MS = 86_400_000;

async function removeOldDrafts(root: string): Promise<void> {
  const names = existsSync(root) ? await readdir(root) : [];
  for (const draft of names.filter((name) => name.endsWith('.part'))) {
    const path = join(root, draft);
    // One that is being written may have been renamed since it was listed.
    const found = await stat(path).catch(() => null);
    if (found && Date.now() - found.mtimeMs > DRAFT_LIFETIME_MS) await rm(path, { force: true });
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
      const draft = join(root, `${randomUUID()}.part`);
      try {
        await writeFile(draft, bytes, { flag: 'wx', mode: 0o600, flush: true });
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
    tidy: () => removeOldDrafts(root),
  };
}
