import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openArchive } from '../../src/server/operations/backup/archive-reader';
import { sealedArchive } from '../../src/server/operations/backup/archive-writer';
import { removedAfterwards } from './installations';

/** A backup of the first format. It is never made again, because every release must restore it. */
export const FIXTURE = 'tests/fixtures/backups/format-1.tar';

/** A copy of the fixture with another header or fewer entries, and a checksum that is right for it. */
export async function rewritten({ header = (same) => same, without = /^$/ }) {
  const archive = await openArchive(FIXTURE);
  async function* entries() {
    for await (const { name, bytes } of archive.entries()) {
      if (name === 'edafo.json')
        yield { name, bytes: Buffer.from(JSON.stringify(header(JSON.parse(bytes)))) };
      else if (!without.test(name)) yield { name, bytes };
    }
  }
  const path = join(removedAfterwards(), 'rewritten');
  await writeFile(path, sealedArchive(entries(), archive.totals));
  await archive.close();
  return path;
}
