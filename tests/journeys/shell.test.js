import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { button, DESKTOP, link, review, shows, useApp } from '../support/browser';

const app = useApp();

test('an unknown, malformed or forbidden address is not found', async () => {
  const page = await app.visitAs('owner');
  for (const path of ['/nowhere', '/territory/%E0%A4%A', '/lab']) {
    await page.goto(path);
    await shows(page, 'The address is wrong');
  }
  await review(page, 'not-found');
  await link(page, 'Go to the start').click();
  await page.waitForURL('/territory');
});

test('a new screen takes the focus, and keeps its place in the menu', async () => {
  const page = await app.visitAs('owner', '/samples', DESKTOP);
  const treatments = link(page.getByRole('navigation'), 'Treatments');
  await treatments.press('Enter');
  await link(page, 'Wilt in chilli pepper').press('Enter');
  await shows(page, 'Not compared yet');
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Terms as PDF');
  expect(await treatments.getAttribute('aria-current')).toBe('page');
});

test('staff choose a client first, a link to an area chooses it, and the list forgets it', async () => {
  const page = await app.visitAs('sampler', '/analysis-list');
  await page.waitForURL('/seller-list/client/');
  const { soilAreas } = await (
    await app.as('owner')
  ).post('soilAreas/get-areas-by-client-pwa-paged', { organizationId: await app.farmId() });
  await page.goto(`/territory/${soilAreas[0]._id}`);
  await shows(page.getByRole('banner'), 'Rancho Los Mezquites');
  await link(page, 'Back to clients').click();
  await shows(page.getByRole('banner'), 'Bioinsumos del Bajío');

  await button(page, 'Menu').click();
  await button(page, 'Change distributor').click();
  await page.getByRole('radio', { name: 'Agroservicios del Lerma' }).check();
  await review(page, 'change-distributor');
  await button(page, 'Accept').click();
  await link(page, 'Granos El Carrizal').waitFor();
  expect(await link(page, 'Rancho Los Mezquites').count()).toBe(0);
});

/** Passes requests on to the app, but for those that it `drops` or `captures`. It can make the service worker look like a new release's. */
async function releasingProxy() {
  const proxy = { release: 1, drops: () => false, captures: () => false };
  const server = createServer(async (request, response) => {
    if (proxy.drops(request.url)) return request.socket.destroy();
    if (proxy.captures(request.url)) return response.end('<h1>Hotel</h1>');
    const reply = await fetch(app.url + request.url);
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
    response.end(request.url === '/sw.js' ? `${body}\n// ${proxy.release}` : body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}`, server });
}

test('the app installs over a broken download and a captive portal, updates every tab, and opens in any language with no server', async () => {
  const proxy = await releasingProxy();
  let dropped = 0;
  proxy.drops = (path) => path.includes('/agronomic-form-') && ++dropped;
  const page = await app.visit(`${proxy.url}/login`, { serviceWorkers: 'allow' });
  async function regainSignal() {
    for (const offline of [true, false]) await page.context().setOffline(offline);
  }
  const { errors, data } = await (
    await page.context().newCDPSession(page)
  ).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  for (const { src } of icons)
    expect((await fetch(`${app.url}/${src}`)).headers.get('content-type')).toBe('image/png');

  const isRegistered = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await expect.poll(() => dropped, { timeout: 90_000 }).toBeGreaterThan(0);
  await expect.poll(isRegistered).toBe(false);
  let captured = 0;
  proxy.drops = () => false;
  proxy.captures = (path) => path.includes('/agronomic-form-') && ++captured;
  await regainSignal();
  await expect.poll(() => captured, { timeout: 90_000 }).toBeGreaterThan(0);
  await expect.poll(isRegistered).toBe(false);
  proxy.captures = () => false;
  await regainSignal();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

  proxy.release++;
  await regainSignal();
  await shows(page, 'A new version is ready');
  await review(page, 'update-prompt');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await Promise.all([
    ...[page, other].map((tab) => tab.waitForEvent('load')),
    button(other, 'Update').click(),
  ]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();

  proxy.server.close().closeAllConnections();
  await page.reload();
  await button(page, 'Português').click();
  await shows(page, 'Esqueceu sua senha?');
});
