/** Runs the server's tests on a real PostgreSQL. Arguments narrow them down. */
import { startPostgres } from './support/postgres';
import { run } from './support/run';

const filters = process.argv.slice(2);
const postgres = await startPostgres();
const tests = [
  '--project=server',
  '--maxWorkers=2',
  ...(filters.length > 0 ? filters : ['tests/server/']),
];
const passed = run('vitest', ['run', ...tests], { EDAFO_TEST_POSTGRES: postgres.url });
postgres.stop();
process.exit(passed ? 0 : 1);
