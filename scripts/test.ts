/** Runs every test. Arguments go to Vitest, and then the element tests are left out. */
import { ensureChromium } from './support/chromium';
import { run } from './support/run';

const env = { CHROME_PATH: ensureChromium(), EDAFO_TILES: 'none' };
const filters = process.argv.slice(2);
const elementsPass =
  filters.length > 0 || run('tsx', ['node_modules/@web/test-runner/dist/bin.js'], env);
const othersPass = run('vitest', ['run', ...filters], env);
process.exit(elementsPass && othersPass ? 0 : 1);
