/** Runs the server's tests on a real PostgreSQL. Arguments narrow them down. */
import { startPostgres } from './support/postgres';
import { run } from './support/run';

const postgres = await startPostgres();
const passed = run('vitest', ['run', '--project=server', ...process.argv.slice(2)], {
  EDAFO_TEST_POSTGRES: postgres.url,
});
postgres.stop();
process.exit(passed ? 0 : 1);
