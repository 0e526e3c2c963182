import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveExamples } from '../../scripts/examples/serve';
import { loadAlone, isPolygonDrawn } from '../../scripts/support/first-load';
import { freePort } from '../../scripts/support/free-port';
import { button, DESKTOP, link, review, shows, tapMap, useApp } from '../support/browser';
import { makeKey } from '../support/embeds';
import { photo, publishedSample } from '../support/field-work';
import { realFiles } from '../support/real-files';

const app = useApp();
let sites;

beforeAll(async () => {
  sites = await serveExamples(app.url);
});
afterAll(() => sites?.close());

/** An example's page. `requests` gathers what it sends to Edafo. */
async function open(path, options = DESKTOP) {
  const page = await app.visit(sites.url, options);
  const requests = [];
  page.on('request', (request) => request.url().startsWith(app.url) && requests.push(request));
  await page.goto(`${sites.url}${path}`);
  return { page, requests };
}

test("the intranet shows a sample's results, with one token, no cookie and no key", async () => {
  const { page, requests } = await open('/intranet/');
  const [viewer, list] = [page.locator('edafo-results-chart'), page.locator('edafo-sample-list')];
  await shows(viewer, `Folio ${sites.facts.folio}`);
  await review(page, 'example-intranet');
  await button(list, 'Results').first().click();
  await expect.poll(() => viewer.getByText(`Folio ${sites.facts.folio}`).count()).toBe(0);
  await shows(viewer, /Folio \d+/);

  const headers = await Promise.all(requests.map((request) => request.allHeaders()));
  const tokens = new Set(headers.flatMap(({ authorization }) => authorization ?? []));
  expect([...tokens]).toEqual([expect.stringMatching(/^Bearer edafo_embed_/)]);
  expect(await page.context().cookies()).toEqual([]);
});

test('the intranet lists a new result from its webhook, beside attention and a map of threats', async () => {
  const { page } = await open('/intranet/');
  await page.locator('edafo-attention .attention-row').first().waitFor();
  await page.locator('edafo-area-map .map[data-ready="true"]').waitFor();
  await shows(page.locator('edafo-area-map'), /threat/i);
  const { folioAnalysis: folio } = await publishedSample(app, { name: 'Told by webhook' });
  await button(page, `Told by webhook, folio ${folio}`).click();
  await shows(page.locator('edafo-results-chart'), `Folio ${folio}`);
  await button(page, 'Publish a correction in the demo').click();
  await shows(page.locator('#news'), 'Corrected at');
  await review(page, 'example-intranet-news');
  const unsigned = await fetch(`${sites.url}/intranet/webhook`, { method: 'POST', body: '{}' });
  expect(unsigned.status).toBe(401);
});

test("the laboratory's site shows a profile, and its report in the site's own dialog", async () => {
  const { page } = await open('/laboratory/');
  const profile = page.locator('edafo-area-profile');
  await profile.locator('.map[data-ready="true"]').waitFor();
  await review(page, 'example-laboratory');
  await profile.locator('.profile-link').first().click();
  await shows(page.getByRole('dialog'), /Folio \d+/);
});

test('the React app follows the map, and hears of a save', async () => {
  const { page } = await open('/react/');
  await page.locator('.territory-rows button').first().click();
  await page.locator('.profile .map[data-ready="true"]').waitFor();
  await review(page, 'example-react');
  await button(page, 'Add entry').click();
  await page.getByLabel('Subject').selectOption({ index: 1 });
  await page.getByLabel('Description').fill('Written from a React app');
  await button(page, 'Save').click();
  await shows(page, 'Logbook changes on this visit: 1');
});

test('the gallery shows all ten, and its elements draw, upload and save', async () => {
  const { page } = await open('/gallery/');
  await expect
    .poll(() => page.locator('figure > * .screen .card, .territory').count())
    .toBeGreaterThan(20);
  await expect
    .poll(() => page.locator('.state, .skeleton').filter({ visible: true }).count())
    .toBeLessThan(3);
  expect(await page.locator('output').innerText()).toBe('none');
  // A protocol, a project and a profile each have a section of applications.
  await review(page, 'example-gallery', { except: ['landmark-unique'] });

  const map = page.locator('edafo-area-map');
  await button(map, 'Add area').click();
  await tapMap(map, [0.3, 0.3], [0.4, 0.3], [0.4, 0.4]);
  await button(map, 'Continue').click();
  await map.getByLabel('Name').fill('Drawn in the gallery');
  await button(map.getByRole('dialog'), 'Save').click();
  await shows(page.locator('output'), /edafo-(saved|change)/);
  await shows(map.getByRole('heading'), 'Drawn in the gallery');

  // A HEIC photo needs a worker and WebAssembly, both from Edafo's origin.
  const heic = realFiles('photos').find(({ name }) => name.endsWith('.heic'));
  const buffer = heic ? readFileSync(heic.path) : await photo().jpeg().toBuffer();
  const logbook = page.locator('edafo-logbook');
  await button(logbook, 'Add entry').click();
  await logbook.getByLabel('Subject').selectOption({ index: 1 });
  await logbook.getByLabel('Description').fill('With a photo');
  await logbook
    .locator('input[type="file"]')
    .first()
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await button(logbook, 'Remove this photo').waitFor();
  await button(logbook, 'Save').click();
  await shows(page.locator('output'), '"kind":"log-entry"');
});

test('an owner makes a key, previews an element with it, and revokes it', async () => {
  const page = await app.visitAs('owner', '/embeds', {
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await shows(page, 'No API keys yet');
  await button(page, 'New API key').click();
  await page.getByLabel('Name').fill('Farm site');
  await page.getByLabel('Sites that').fill('farm.example');
  await button(page, 'Save').click();
  await shows(page, "Enter a site's address");
  await review(page, 'key-dialog');
  await page.getByLabel('Sites that').fill(sites.url);
  await button(page, 'Save').click();
  await button(page.getByRole('dialog'), 'Copy').click();
  const apiKey = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'I have stored it').click();
  await shows(page.locator('.embed-preview'), /Folio \d+/);
  await review(page, 'embedding');

  // The two snippets are all that a partner needs.
  const snippet = (name) => page.getByRole('group', { name }).locator('pre').innerText();
  const [markup, command] = [await snippet('On your page'), await snippet('On your server')];
  const partner = await app.visit(sites.url);
  await partner.route('**/own-page', (route) =>
    route.fulfill({ contentType: 'text/html', body: markup }),
  );
  await partner.route('**/edafo-token', async (route) => {
    const answer = await fetch(/curl (\S+)/.exec(command)[1], {
      method: 'POST',
      headers: { authorization: `Bearer ${apiKey}` },
      body: /-d '(.*)'/.exec(command)[1],
    });
    await route.fulfill({ status: answer.status, body: await answer.text() });
  });
  await partner.context().grantPermissions(['local-network-access']);
  await partner.goto(`${sites.url}/own-page`);
  await shows(partner, /Folio \d+/);

  await page.getByLabel('Widget', { exact: true }).selectOption('edafo-area-map');
  await page.locator('.embed-preview .map[data-ready="true"]').waitFor();
  await button(page.locator('.key-card'), 'More actions').click();
  await button(page, 'Revoke key').click();
  await button(page.getByRole('dialog'), 'Revoke key').click();
  await shows(page, 'Revoked');
  await partner.reload();
  await shows(partner, 'This API key is unknown or has been revoked');
});

const [, FIRST_EXAMPLE] = /```js\n([^]*?)```/.exec(readFileSync('docs/embedding.md', 'utf8'));

test.each([
  ["the manual's first example", FIRST_EXAMPLE],
  ["the first release's", readFileSync('tests/fixtures/embedding-0.1.0/site.mjs.txt', 'utf8')],
])('%s works as it is written', async (_name, code) => {
  const url = `http://localhost:${await freePort()}`;
  const { secret } = await makeKey(await app.as('general'), { origins: [url] });
  const env = { EDAFO_API_KEY: secret, EDAFO_URL: app.url, PORT: new URL(url).port };
  const site = spawn(process.execPath, ['--input-type=module', '--eval', code], { env });
  onTestFinished(() => site.kill());
  await expect.poll(async () => (await fetch(url)).ok).toBe(true);
  await shows(await app.visit(url), 'Folio 1000001');
});

test("a public link opens an area's profile for anyone, until it is revoked", async () => {
  const owner = await app.visitAs('owner', `/area/${sites.facts.areaId}`);
  await button(owner, 'Share a public link').click();
  await button(owner, 'Make a link').click();
  const url = await owner.locator('.copy-block pre').innerText();
  await review(owner, 'share');

  const visitor = await app.visit(url);
  await visitor.locator('.map[data-ready="true"]').waitFor();
  await review(visitor, 'shared');
  const refused = await visitor.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ responseStatus }) => responseStatus >= 400)
      .map(({ name }) => name),
  );
  expect(refused).toEqual([]);
  expect(
    await link(visitor, 'Logbook').or(visitor.locator('main a, main .card-link')).count(),
  ).toBe(0);
  await button(owner, 'Revoke').click();
  await shows(owner, 'This area has no public links');
  await visitor.evaluate(() => dispatchEvent(new Event('focus')));
  await shows(visitor, 'Access has been withdrawn');
  await visitor.reload();
  await shows(visitor, 'Access has been withdrawn');
  await visitor.goto('/shared#garbage');
  await shows(visitor, 'This link is not valid');
  await review(visitor, 'shared-broken');
});

test('the examples start beside a running demo, or say in one line that their port is taken', async () => {
  const port = Number(new URL(app.url).port);
  const blocker = createServer().listen(port + 1, '127.0.0.1');
  // Whether this or something else holds the port, it is taken.
  await once(blocker, 'listening').catch(() => undefined);
  onTestFinished(() => blocker.close());
  const env = { ...process.env, PORT: String(port) };
  const run = promisify(execFile)(process.execPath, ['--import=tsx', 'scripts/examples.ts'], {
    env,
  });
  await expect(run).rejects.toMatchObject({
    code: 1,
    stderr: `Port ${port + 1} is in use. Are the examples running already?\n`,
  });
});

test.each([
  ['results-chart.js', 130],
  ['attention.js', 130],
  ['area-map.js', 160],
  ['lite/results-chart.js', 75],
  ['lite/attention.js', 75],
  ['lite/area-map.js', 100],
])('%s draws within its budget of %d kB', async (module, budget) => {
  const { token } = await app.as('owner');
  const attributes = { folio: sites.facts.folio };
  const { page, kB } = await loadAlone(app.browser, { edafo: app.url, module, token, attributes });
  if (module.includes('map')) await page.waitForFunction(isPolygonDrawn);
  else await page.locator('[part="chart"], .attention-row').first().waitFor();
  await page.waitForLoadState('networkidle');
  expect(await kB()).toBeGreaterThan(budget / 2);
  expect(await kB()).toBeLessThanOrEqual(budget);
  await page.close();
});

test('the lite map stays open while its list waits for its Spanish texts', async () => {
  const { token, user } = await app.as('owner');
  const page = await app.visit('/elements/provider.js', DESKTOP);
  await page.route('**/assets/es-*.js', async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes('Borrador guardado')) await route.fulfill({ response });
  });
  await page.evaluate(
    ([token, clientId]) => {
      const map = document.createElement('edafo-area-map');
      Object.assign(map, { clientId, lang: 'es', fetchToken: async () => token });
      document.body.replaceChildren(map);
    },
    [token, user.commercialOrganizationId],
  );
  await page.addScriptTag({ type: 'module', url: '/elements/lite/area-map.js' });
  await page.locator('.territory-rows button').first().waitFor();
  await page.waitForFunction(isPolygonDrawn);
});

test.each(['client-list.js', 'lite/client-list.js'])(
  '%s keeps what was typed when its language changes',
  async (module) => {
    const { token } = await app.as('general');
    const page = await app.visit('/elements/provider.js', DESKTOP);
    await page.evaluate((token) => {
      const list = document.createElement('edafo-client-list');
      document.body.replaceChildren(Object.assign(list, { fetchToken: async () => token }));
    }, token);
    await page.addScriptTag({ type: 'module', url: `/elements/${module}` });
    await page.getByLabel('Search clients').fill('rancho');
    await page.locator('edafo-client-list').evaluate((list) => (list.lang = 'pt'));
    expect(await page.getByLabel('Buscar clientes').inputValue()).toBe('rancho');
  },
);

test.each(['area-map.js', 'lite/area-map.js'])(
  '%s draws after three round trips: itself, its code, and Leaflet with the data',
  async (module) => {
    const { token, user } = await app.as('owner');
    const page = await app.visit('/elements/provider.js');
    const held = [];
    await page.route('**/*', (route) => void held.push(route));
    await page.evaluate(
      ([src, token, clientId]) => {
        const map = document.createElement('edafo-area-map');
        const script = Object.assign(document.createElement('script'), { type: 'module', src });
        Object.assign(map, { clientId, fetchToken: async () => token });
        document.body.replaceChildren(map, script);
      },
      [`/elements/${module}`, token, user.commercialOrganizationId],
    );

    const nameOf = (route) => basename(route.request().url()).replace(/-[\w-]{8}\.js$/, '');
    const trips = [
      ['area-map.js'],
      ['core', 'lists', 'maps', 'rolldown-runtime'],
      ['get-areas-by-client-pwa-paged', 'installation', 'leaflet', 'me'],
    ];
    for (const trip of trips) {
      await expect.poll(() => held.map(nameOf).sort()).toEqual(trip);
      await Promise.all(held.splice(0).map((route) => route.continue()));
    }
    await page.waitForFunction(isPolygonDrawn);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  },
);
