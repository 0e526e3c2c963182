/**
 * The long versions of the tests that CI runs briefly: 50 kills on each engine, more odd input, and
 * 10,000 schedules of faults for the outbox.
 */
import { availableParallelism } from 'node:os';
import { run, runTogether } from './support/run';

const SCHEDULES = Number(process.env.EDAFO_FAULT_RUNS ?? 10_000);
/** Each shard starts from a new demo, because schedules slow down as their farm fills up. */
const SHARD = 500;
/** A shard needs a core and about a gigabyte. */
const AT_ONCE = Math.min(availableParallelism(), 8);

const env = { EDAFO_KILLS: '50', EDAFO_FUZZ_RUNS: '200', EDAFO_TILES: 'none' };

async function meetFaults(): Promise<boolean> {
  // First, or the shards would each make the demo, in the same folder.
  if (!run('tsx', ['tests/support/make-demo.js'], env)) return false;
  let next = 1;
  let hasPassed = true;
  async function runShards(): Promise<void> {
    while (next <= SCHEDULES) {
      const [first, count] = [next, Math.min(SHARD, SCHEDULES - next + 1)];
      next += count;
      const shard = { ...env, EDAFO_FAULT_SEED: String(first), EDAFO_FAULT_RUNS: String(count) };
      const passed = await runTogether([['vitest', 'run', 'offline/faults']], shard);
      console.log(`Schedules ${first} to ${first + count - 1} ${passed ? 'passed' : 'FAILED'}`);
      hasPassed &&= passed;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, runShards));
  return hasPassed;
}

const PARTS: Record<string, () => boolean | Promise<boolean>> = {
  kills: () => run('vitest', ['run', 'kills'], { ...env, EDAFO_TEST_CLUSTER: 'true' }),
  input: () =>
    run('vitest', ['run', 'malformed'], env) &&
    run('tsx', ['scripts/test-postgres.ts', 'malformed'], env),
  faults: meetFaults,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const name of wanted) {
  const part = PARTS[name];
  if (!part) throw new Error(`Choose among ${Object.keys(PARTS).join(', ')}, not ${name}.`);
  if (!(await part())) process.exitCode = 1;
}
