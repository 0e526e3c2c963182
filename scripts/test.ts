/** Runs every test. Arguments go to Vitest, and then the element tests are left out. */
import { makeTemplate } from '../tests/support/demo-template';
import { ensureChromium } from './support/chromium';
import { runTogether } from './support/run';

const filters = process.argv.slice(2);
const vitest = ['vitest', 'run', ...filters];
// These mostly wait on timers, so they cost little beside the others.
const elements = ['tsx', 'node_modules/@web/test-runner/dist/bin.js'];

// Both runners copy the demo, so it is made before either starts.
if (filters.length === 0) await makeTemplate();
const passed = await runTogether(filters.length > 0 ? [vitest] : [elements, vitest], {
  CHROME_PATH: ensureChromium(),
  EDAFO_TILES: 'none',
});
process.exit(passed ? 0 : 1);
