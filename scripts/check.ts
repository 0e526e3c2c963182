/** The quick checks: types, lint and the tests that need neither a browser nor a build. */
import { runTogether } from './support/run';

const passed = await runTogether([
  ['tsc'],
  // The examples take their types from the build.
  [
    'eslint',
    '--max-warnings=0',
    '--cache',
    '--cache-location=.cache/eslint',
    '--ignore-pattern=examples/**',
    '.',
  ],
  ['vitest', 'run', '--project=unit', '--project=server', '--reporter=dot', '--silent=passed-only'],
]);
process.exit(passed ? 0 : 1);
