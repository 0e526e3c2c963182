/** The quick checks: types, lint and the tests that need no browser or build. Arguments go to Vitest. */
import { runTogether } from './support/run';

const CACHED = ['--cache', '--cache-location=.cache/eslint'];
const QUIET = ['--reporter=dot', '--silent=passed-only'];

const passed = await runTogether(
  [
    ['tsc'],
    // The examples take their types from the build.
    ['eslint', '--max-warnings=0', ...CACHED, '--ignore-pattern=examples/**', '.'],
    ['vitest', 'run', '--project=unit', '--project=server', ...QUIET, ...process.argv.slice(2)],
  ],
  { EDAFO_FAULT_RUNS: process.env.EDAFO_FAULT_RUNS ?? '20' },
);
process.exit(passed ? 0 : 1);
