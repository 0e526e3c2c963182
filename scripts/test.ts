/** Runs every test. Arguments go to Vitest, and then the element tests are left out. */
import { ensureChromium, ensureHeadlessShell } from './support/chromium';
import { run, runTogether } from './support/run';

ensureChromium();
ensureHeadlessShell();
const env = { EDAFO_TILES: 'none' };

/** The element tests mostly wait on timers, so they run beside the others. Both copy one demo. */
async function runAll(): Promise<boolean> {
  const elements = ['tsx', 'node_modules/@web/test-runner/dist/bin.js'];
  return (
    run('tsx', ['tests/support/make-demo.js']) && runTogether([elements, ['vitest', 'run']], env)
  );
}

const filters = process.argv.slice(2);
const passed = filters.length > 0 ? run('vitest', ['run', ...filters], env) : await runAll();
process.exit(passed ? 0 : 1);
