/** Runs the tests that start real PostgreSQL and S3 servers. Arguments narrow them down. */
import { run } from './support/run';
import { ensureWeed } from './support/seaweed';

const weed = ensureWeed();
if (!weed) {
  console.warn(
    'The tests that need an S3 server are skipped: there is no SeaweedFS. Put weed on PATH or in EDAFO_WEED, or put micromamba on PATH to have it installed.',
  );
  if (process.env.CI === 'true') process.exit(1);
}
const env = { EDAFO_TEST_CLUSTER: 'true', EDAFO_WEED: weed ?? '' };
process.exit(run('vitest', ['run', '--project=cluster', ...process.argv.slice(2)], env) ? 0 : 1);
