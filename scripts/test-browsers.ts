/** Runs one suite in Chromium, Firefox and WebKit. Name engines to run only those. */
import { ensureChromium } from './support/chromium';
import { installFromDebian } from './support/debian';
import { fromCondaForge, onPath } from './support/programs';
import { run } from './support/run';

const missing: string[] = [];

function need(path: string | undefined, advice: string): string | undefined {
  if (!path) missing.push(advice);
  return path;
}

/** The first of these programs on PATH, after installing Debian's packages if there is none. */
function debian(packages: string, ...programs: string[]): string | undefined {
  if (!onPath(...programs)) installFromDebian(packages);
  return need(onPath(...programs), `${programs[0]} is not on PATH. Debian has it in: ${packages}`);
}

const PROGRAMS: Record<string, () => Record<string, string | undefined>> = {
  chromium: () => ({
    browser: ensureChromium(),
    driver: debian('chromium-driver', 'chromedriver'),
  }),
  firefox: () => ({
    browser: debian('firefox-esr', 'firefox-esr', 'firefox'),
    driver: need(
      onPath('geckodriver') ?? fromCondaForge('geckodriver'),
      'geckodriver is not on PATH. Put it there, or put micromamba there to have it installed.',
    ),
  }),
  webkit: () => ({
    driver: debian('webkit2gtk-driver', 'WebKitWebDriver'),
    xvfb: debian('xvfb xauth', 'xvfb-run'),
  }),
};

const args = process.argv.slice(2);
const named = Object.entries(PROGRAMS).filter(([engine]) => args.includes(engine));
const chosen = named.length > 0 ? named : Object.entries(PROGRAMS);
const engines = Object.fromEntries(chosen.map(([engine, find]) => [engine, find()]));
if (missing.length > 0) {
  const hint = 'To leave an engine out, name the others: npm run test:browsers -- chromium firefox';
  console.error([...missing, hint].join('\n'));
  process.exit(1);
}
const forVitest = args.filter((arg) => !(arg in PROGRAMS));
const env = { EDAFO_TEST_ENGINES: JSON.stringify(engines), EDAFO_TILES: 'none' };
process.exit(run('vitest', ['run', '--project=browsers', ...forVitest], env) ? 0 : 1);
