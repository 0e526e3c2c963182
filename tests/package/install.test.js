import { execFile, execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lightestChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import { startEdafo } from '../../scripts/support/edafo-process';
import { freePort } from '../../scripts/support/free-port';
import { signIn } from '../support/api';
import { shows } from '../support/browser';
import { makeKey } from '../support/embeds';
import { publishedSample } from '../support/field-work';

const scratch = mkdtempSync(join(tmpdir(), 'edafo-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The first installation to start makes the demo here, and the others go on with it. */
const EDAFO_DATA = join(scratch, 'data');

// As a partner's shell has them: npm's own variables would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function tarball() {
  return join(scratch, run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch));
}

/** A repository of the working tree as it is, so that changes not yet committed are tested too. */
function gitUrl() {
  const repository = join(scratch, 'repository');
  const listed = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  const deleted = run('.', 'git', 'ls-files', '--deleted').split('\n');
  for (const path of listed.split('\n').filter((name) => !deleted.includes(name))) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    cpSync(path, join(repository, path));
  }
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@demo.example', ...args);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message', 'Package');
  return `git+file://${repository}`;
}

const APP = `
  import 'edafo/elements/lite/area-map';
  import type {} from 'edafo/jsx';
  import { EdafoProvider, ResultsChart } from 'edafo/react';
  import { createRoot } from 'react-dom/client';

  const { apiBase = '', token = '', folio = '' } = Object.fromEntries(new URLSearchParams(location.search));
  const fetchToken = async () => token;
  // @ts-expect-error The folio is required.
  void (<ResultsChart />);
  createRoot(document.body).render(
    <EdafoProvider apiBase={apiBase} fetchToken={fetchToken}>
      <ResultsChart folio={folio} onError={({ code }) => code === 'token_expired'} />
      <edafo-area-map api-base={apiBase} fetchToken={fetchToken} />
    </EdafoProvider>,
  );`;

/** Lines that must not compile are marked, so typings that said `any` would fail. */
const SERVER = `
  import { ApiError, createClient, verifyWebhook } from 'edafo/client';

  const edafo = createClient({ url: 'http://127.0.0.1', apiKey: 'key' });
  const event = verifyWebhook('secret', '', new Headers());
  if (event.type === 'result.published') {
    const { results_measure, url } = await edafo.resultsOf(event.data);
    const revision: number | undefined = results_measure.measure[0]?.revision;
    // @ts-expect-error A folio has no PDF until something is published.
    url.length;
  }
  // @ts-expect-error A sample that was just finished has no folio.
  if (event.type === 'sample.finished') await edafo.resultsOf(event.data);
  // @ts-expect-error There is no such ability.
  await edafo.token({ scope: { folio: '1' }, abilities: ['results:write'] });
  const { rows } = await edafo.within({ clientId: '' }).listReadings({ page: 0 });
  const level: 'low' | 'medium' | 'high' | null | undefined = rows[0]?.level;
  const isRevoked = (error: unknown) => error instanceof ApiError && error.reason === 'invalid_key';`;

/** A page that is rendered on the server with the client, and a route that trades its token. */
const NEXT_APP = {
  'edafo.js': `
    import { createClient } from 'edafo/client';
    export const { EDAFO_URL: url, EDAFO_FOLIO: folio } = process.env;
    export const edafo = () => createClient({ url, apiKey: process.env.EDAFO_API_KEY });`,
  'layout.js': `
    export default ({ children }) => <html><body>{children}</body></html>;`,
  'page.js': `
    import { ResultsChart } from 'edafo/react';
    import { edafo, folio, url } from './edafo';
    export default async function Page() {
      const { analysis } = await edafo().resultsOf({ folio });
      return (
        <main>
          <h1>Results of {analysis.clientName}</h1>
          <ResultsChart apiBase={url + '/api'} tokenUrl="/token" folio={folio} />
        </main>
      );
    }`,
  'token/route.js': `
    import { edafo, folio } from '../edafo';
    export const GET = async () => Response.json(await edafo().token({ scope: { folio } }));`,
};

async function newPage() {
  const browser = await chromium.launch({
    executablePath: lightestChromium(),
    args: LOOPBACK_ONLY,
  });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

describe.each([
  ['a tarball', tarball, ['next@16.5.3']],
  ['a git URL', gitUrl, []],
])('installed in an empty folder from %s', (name, source, extras) => {
  const folder = join(scratch, name.replaceAll(' ', '-'));

  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(
      folder,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      source(),
      ...extras,
    );
    writeFileSync(join(folder, 'main.tsx'), APP);
    writeFileSync(join(folder, 'server.ts'), SERVER);
    writeFileSync(join(folder, 'index.html'), '<script type="module" src="./main.tsx"></script>');
  });

  test('the demo takes a sample to a result, which a Vite app shows', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(run(folder, 'npx', '--no-install', 'edafo', '--version')).toBe(version);
    const bin = join(folder, 'node_modules/.bin/edafo');
    const { url, stop } = await startEdafo('demo', { EDAFO_DATA }, { bin });
    onTestFinished(() => stop());
    const owner = await signIn(url, 'owner');
    const demo = {
      as: (account) => signIn(url, account),
      farmId: () => owner.user.commercialOrganizationId,
    };
    const { folioAnalysis: folio } = await publishedSample(demo);
    const report = await fetch((await owner.get(`strain/get-results-v2/${folio}`)).url);
    expect(report.headers.get('content-type')).toBe('application/pdf');

    const config = { root: folder, configFile: false, logLevel: 'error' };
    await build(config);
    const site = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => site.close());
    const page = await newPage();
    const query = new URLSearchParams({ apiBase: `${url}/api`, token: owner.token, folio });
    await page.goto(`${site.resolvedUrls.local[0]}?${query}`);
    await shows(page, 'Fusarium oxysporum');
    await page.locator('.map[data-ready="true"]').waitFor();
    await page.goto(url);
    await shows(page, 'Log in');
  });

  test.runIf(source === tarball)('a Next.js page is built, and shows a result', async () => {
    const bin = join(folder, 'node_modules/.bin/edafo');
    const { url, stop } = await startEdafo('demo', { EDAFO_DATA }, { bin });
    onTestFinished(() => stop());
    const port = String(await freePort());
    const site = `http://127.0.0.1:${port}`;
    const { secret } = await makeKey(await signIn(url, 'general'), { origins: [site] });
    // In a folder of its own, where Next.js finds no TypeScript to set up.
    const root = join(folder, 'next');
    mkdirSync(join(root, 'app/token'), { recursive: true });
    for (const [path, code] of Object.entries(NEXT_APP))
      writeFileSync(join(root, 'app', path), code);

    const next = join(folder, 'node_modules/.bin/next');
    const settings = { EDAFO_URL: url, EDAFO_API_KEY: secret, EDAFO_FOLIO: '1000001' };
    const options = { cwd: root, env: { ...env, ...settings, NEXT_TELEMETRY_DISABLED: '1' } };
    await promisify(execFile)(next, ['build'], options);
    const server = spawn(next, ['start', '--hostname', '127.0.0.1', '--port', port], options);
    onTestFinished(() => server.kill());
    await expect.poll(async () => (await fetch(site)).ok, { timeout: 60_000 }).toBe(true);
    const page = await newPage();
    await page.goto(site);
    await shows(page, /Results of \w/);
    await shows(page, 'Folio 1000001');
  });

  test('its typings check an app and a server', () => {
    const paths = Object.fromEntries(
      ['react', 'react/*', 'react-dom/*'].map((id) => [id, [resolve('node_modules/@types', id)]]),
    );
    const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', types: [], paths };
    writeFileSync(
      join(folder, 'tsconfig.json'),
      JSON.stringify({ compilerOptions, files: ['main.tsx', 'server.ts'] }),
    );
    expect(run('.', 'npx', '--no-install', 'tsc', '-p', folder)).toBe('');
  });

  test('a server can import every browser export', () => {
    const script = `
      for (const name of ['edafo', 'edafo/elements/lite/index.js', 'edafo/jsx']) await import(name);
      const { createElement } = await import('react');
      const { renderToString } = await import('react-dom/server');
      console.log(renderToString(createElement((await import('edafo/react')).AreaMap)));`;
    expect(run(folder, 'node', '--input-type=module', '--eval', script)).toBe('<div></div>');
  });
});
