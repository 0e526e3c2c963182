import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(process.env.EDAFO_REAL_FILES || '../shared/real-files');

/** The outside files of one kind, each with its expected values. None when the folder is absent. */
export function realFiles(kind) {
  const index = join(ROOT, kind, 'expected.json');
  if (!existsSync(index)) {
    console.warn(`No ${index}: tests on real ${kind} files are skipped. Set EDAFO_REAL_FILES.`);
    return [];
  }
  const { files } = JSON.parse(readFileSync(index, 'utf8'));
  return Object.entries(files).map(([name, expected]) => ({
    ...expected,
    name,
    path: join(ROOT, kind, name),
  }));
}
