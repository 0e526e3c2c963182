import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Entry } from './format';

/** Entries that wait on disk, so that neither memory nor the database has to hold them. */
export interface Spool {
  add: (entry: Entry) => Promise<void>;
  entries: () => AsyncGenerator<Entry>;
  close: () => Promise<void>;
}

export async function openSpool(): Promise<Spool> {
  const path = join(tmpdir(), `edafo-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  // Nameless from the start, so that however the process ends, no copy of the data is left.
  await rm(path);
  const kept: { name: string; length: number }[] = [];

  return {
    async add({ name, bytes }) {
      await file.appendFile(bytes);
      kept.push({ name, length: bytes.length });
    },
    async *entries() {
      let position = 0;
      for (const { name, length } of kept) {
        const bytes = Buffer.alloc(length);
        await file.read({ buffer: bytes, position });
        position += length;
        yield { name, bytes };
      }
    },
    close: () => file.close(),
  };
}
