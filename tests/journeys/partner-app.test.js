import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { button, DESKTOP, shows, useApp } from '../support/browser';

const app = useApp();

const FIELD = JSON.stringify({
  type: 'Polygon',
  coordinates: [
    [
      [-101, 20],
      [-100.999, 20],
      [-100.999, 20.001],
      [-101, 20],
    ],
  ],
});

async function serveApp() {
  const outDir = mkdtempSync(join(tmpdir(), 'edafo-partner-'));
  const root = 'tests/fixtures/react-app';
  const config = { root, configFile: false, logLevel: 'error', appType: 'mpa', build: { outDir } };
  await build(config);
  const site = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => site.close().then(() => rmSync(outDir, { recursive: true })));
  return site.resolvedUrls.local[0];
}

test("a partner's bundled React app survives a failed script and renders, imports, and changes customer", async () => {
  const [owner, neighbour] = [await app.as('owner'), await app.as('neighbour')];
  const query = { api: `${app.url}/api`, first: owner.token, second: neighbour.token };
  const page = await app.visit(`${await serveApp()}?${new URLSearchParams(query)}`, DESKTOP);
  const missing = [];
  page.context().on('response', (reply) => reply.status() === 404 && missing.push(reply.url()));
  const [log, map, events] = ['.log', '.areas', 'output'].map((css) => page.locator(css).first());

  await page.route('**/log-editor-*.js', (route) => route.abort(), { times: 1 });
  await button(log, 'Add entry').click();
  await shows(events, 'script_failed');
  await button(log, 'Try again').click();
  await log.getByLabel('Description').fill("The first customer's");
  await button(page, 'Render').click();

  await button(map, 'More actions').first().click();
  await button(map, 'Import boundaries').click();
  const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(FIELD) };
  await map.locator('dialog input[type="file"]').setInputFiles(file);
  await button(map, 'Import 1 area').click();
  await button(map, 'Show the map').click();
  // Strict mode runs the effect that reports the failure twice.
  expect(await events.innerText()).toMatch(/^(script_failed ){1,2}render area$/);
  expect(missing).toEqual([]);
  expect(await log.getByLabel('Description').inputValue()).toBe("The first customer's");

  await button(page, 'Switch').click();
  await button(log, 'Add entry').click();
  await log.getByLabel('Subject').selectOption({ index: 1 });
  await log.getByLabel('Description').pressSequentially("The second customer's");
  await button(log, 'Save').click();
  await button(log, 'Add entry').waitFor();
  const { logBooks } = await neighbour.post('logbook/get-log-books-by-clieht', {
    client: neighbour.user.commercialOrganizationId,
  });
  expect(logBooks.map(({ description }) => description)).toContain("The second customer's");
});

test('a React component tells an older browser so, and its app', async () => {
  const page = await app.visit('/icon.svg', DESKTOP);
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto(`${await serveApp()}?${new URLSearchParams({ api: `${app.url}/api` })}`);
  await shows(page.locator('.log'), 'This browser is too old');
  await shows(page.locator('output'), 'old_browser');
});
