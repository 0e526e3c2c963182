import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Gives each file that the service worker keeps its hash. A captive portal answers 200 too, and its
 * page would otherwise be kept in place of the file.
 */
export function withIntegrity(folder: string) {
  return <Entry extends { url: string }>(entries: Entry[]): { manifest: Entry[] } => ({
    manifest: entries.map((entry) => {
      const hash = createHash('sha256').update(readFileSync(join(folder, entry.url)));
      return { ...entry, integrity: `sha256-${hash.digest('base64')}` };
    }),
  });
}
