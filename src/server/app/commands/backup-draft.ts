import { createHash, randomBytes } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../../platform/db/database';

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const DRAFT = /\.edafo-([0-9a-f]{8})-(\d+)-[0-9a-f]{8}\.part$/;
/** No backup that is alive writes nothing for so long. */
const SILENCE_MS = 86_400_000;

/** Where a backup is written until it is whole. The name says which process writes it. */
export function draftOf(path: string): string {
  return `${path}.edafo-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.part`;
}

function hasEnded(pid: number): boolean {
  // In a container, each run can get the same id as the one before.
  if (pid === process.pid) return true;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

async function removeIfAbandoned(path: string): Promise<void> {
  const [, machine, pid] = DRAFT.exec(path) ?? [];
  if (!machine) return;
  const isAbandoned =
    (machine === MACHINE && hasEnded(Number(pid))) ||
    Date.now() - (await stat(path)).mtimeMs > SILENCE_MS;
  if (isAbandoned) await rm(path);
}

/** Removes what killed backups left in a folder. A failure to do so must not stop this one. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  await Promise.allSettled(names.map((name) => removeIfAbandoned(join(folder, name))));
}
