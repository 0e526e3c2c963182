/** The quick checks: types, lint and the tests that need neither a browser nor a build. */
import { runTogether } from './support/run';

const passed = await runTogether([
  ['tsc'],
  ['eslint', '--max-warnings=0', '--cache', '--cache-location=.cache/eslint', '.'],
  [
    'vitest',
    'run',
    '--project=unit',
    '--project=server',
    '--project=offline',
    '--reporter=dot',
    '--silent=passed-only',
  ],
]);
process.exit(passed ? 0 : 1);
