import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Forces a file's bytes, or a folder's list of names, to the disk. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Windows flushes neither a folder nor a read-only handle, and says so with this code.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
  } finally {
    await handle.close();
  }
}

export async function flushTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    await (entry.isDirectory() ? flushTree : flush)(join(folder, entry.name));
  }
  await flush(folder);
}
