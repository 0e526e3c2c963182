import { join } from 'node:path';
import { PACKAGE_ROOT } from './package';

const SOURCE_LOADER = join(PACKAGE_ROOT, 'scripts/support/source-thread.js');

/** The file that each kind of thread starts from. The build makes one script of each, by this name. */
export const THREADS = {
  'database-thread': 'src/server/platform/db/embedded/thread.ts',
  'job-thread': 'src/server/app/job-thread.ts',
};

/** What starts a thread, whether this code runs from the build or, through a loader, from source. */
export function threadFile(name: keyof typeof THREADS): { filename: string; argv: string[] } {
  return import.meta.url.endsWith('.ts')
    ? { filename: SOURCE_LOADER, argv: [join(PACKAGE_ROOT, THREADS[name])] }
    : { filename: join(PACKAGE_ROOT, 'dist/server', `${name}.js`), argv: [] };
}
