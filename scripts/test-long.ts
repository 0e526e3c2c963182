/** The long versions of the tests that CI runs briefly: 50 kills on each engine, and more odd input. */
import { run } from './support/run';

const env = { EDAFO_KILLS: '50', EDAFO_FUZZ_RUNS: '200', EDAFO_TILES: 'none' };
const passed = [
  run('vitest', ['run', 'kills', 'malformed'], { ...env, EDAFO_TEST_CLUSTER: 'true' }),
  run('tsx', ['scripts/test-postgres.ts', 'malformed'], env),
];
process.exit(passed.every(Boolean) ? 0 : 1);
