import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ensureChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import { startEdafo } from '../../scripts/support/edafo-process';
import { signIn } from '../support/api';
import { shows } from '../support/browser';
import { publishedSample } from '../support/field-work';

const scratch = mkdtempSync(join(tmpdir(), 'edafo-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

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

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed in an empty folder from %s', (name, source) => {
  const folder = join(scratch, name.replaceAll(' ', '-'));

  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source());
    writeFileSync(join(folder, 'main.tsx'), APP);
    writeFileSync(join(folder, 'index.html'), '<script type="module" src="./main.tsx"></script>');
  });

  test('the demo takes a sample to a result, which a Vite app shows', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(run(folder, 'npx', '--no-install', 'edafo', '--version')).toBe(version);
    const bin = join(folder, 'node_modules/.bin/edafo');
    const { url, stop } = await startEdafo('demo', { EDAFO_DATA: join(folder, 'data') }, bin);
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
    const browser = await chromium.launch({
      executablePath: ensureChromium(),
      args: LOOPBACK_ONLY,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const query = new URLSearchParams({ apiBase: `${url}/api`, token: owner.token, folio });
    await page.goto(`${site.resolvedUrls.local[0]}?${query}`);
    await shows(page, 'Fusarium oxysporum');
    await page.locator('.map[data-ready="true"]').waitFor();
    await page.goto(url);
    await shows(page, 'Log in');
  });

  test('its typings check an app', () => {
    const paths = Object.fromEntries(
      ['react', 'react/*', 'react-dom/*'].map((id) => [id, [resolve('node_modules/@types', id)]]),
    );
    const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', types: [], paths };
    writeFileSync(
      join(folder, 'tsconfig.json'),
      JSON.stringify({ compilerOptions, files: ['main.tsx'] }),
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
