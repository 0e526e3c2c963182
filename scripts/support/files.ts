import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file in a folder and those inside it, in a stable order. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
}
