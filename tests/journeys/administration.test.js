import { expect, test } from 'vitest';
import { button, DESKTOP, link, review, shows, useApp } from '../support/browser';
import { publishedSample } from '../support/field-work';

const app = useApp({}, { needsWholeChromium: true });

const cardOf = (page, text) => page.getByRole('listitem').filter({ hasText: text });

async function choose(page, person, action) {
  await button(cardOf(page, person), 'More actions').click();
  await button(page, action).click();
  await button(page.getByRole('dialog'), action).click();
}

test('a general manager runs their people and zones, and the trail says so', async () => {
  const page = await app.visitAs('general', '/manage');
  const dialog = page.getByRole('dialog');
  await shows(page, 'seller@demo.example');
  await review(page, 'users');

  await button(page, 'Demo Seller').click();
  await dialog.getByLabel('Role').selectOption({ label: 'Advisor' });
  await dialog.getByLabel('Works with projects').uncheck();
  await button(dialog, 'Save').click();
  await shows(cardOf(page, 'seller@'), 'Advisor');
  expect(await (await app.as('seller')).refusal('project/add', {})).toBe('403 forbidden');
  await choose(page, 'seller@', 'Deactivate');
  await shows(cardOf(page, 'seller@'), 'Deactivated');

  await button(page, 'Invite user').click();
  await dialog.getByLabel('Name', { exact: true }).fill('Twice');
  await dialog.getByLabel('Email').fill('Owner@demo.example');
  await dialog.getByLabel('Role').selectOption({ label: 'Manager' });
  await button(dialog, 'Invite').click();
  await shows(dialog, 'This email already has an account.');
  await page.keyboard.press('Escape');
  await button(page, 'Discard changes').click();

  await page.getByRole('tab', { name: 'Zones' }).click();
  await button(page, 'South').click();
  await button(dialog, 'Delete').click();
  await button(dialog.last(), 'Delete').click();
  await button(page, 'South').waitFor({ state: 'detached' });
  await page.getByRole('tab', { name: 'Packages' }).click();
  await shows(page, 'Roots and soil');
  await review(page, 'packages');

  await page.getByRole('tab', { name: 'Audit trail' }).click();
  await page.reload();
  await shows(page, 'Zone: South');
  await review(page, 'audit');
  await page.getByRole('searchbox').fill('seller');
  await page.getByLabel('Kind of record').selectOption({ label: 'User' });
  await expect
    .poll(() => page.locator('main li strong').allTextContents())
    .toEqual(['Deactivated', 'Role: Seller → Advisor', 'Invited: Seller']);
});

/** A browser subscribes only with its maker's service, so it is handed one of the loopback service's. */
function subscribeOnLoopback(subscription) {
  const own = {
    ...subscription,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  PushManager.prototype.subscribe = async () => (localStorage.setItem('subscribed', 'yes'), own);
  PushManager.prototype.getSubscription = async () =>
    localStorage.getItem('subscribed') ? own : null;
}

/** Gives a function that hands a decrypted message to the real service worker, as the browser would. */
async function deliverTo(page) {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => {
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    );
  });
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  return ({ message }) =>
    devtools.send('ServiceWorker.deliverPushMessage', {
      origin: app.url,
      registrationId,
      data: JSON.stringify(message),
    });
}

test('a push shows a result at once, and another ends the session', async () => {
  const worker = await app.as('worker');
  await worker.post('notifications/read');
  const device = app.push.newDevice();
  const page = await app.visitAs('worker', '/profile', {
    ...DESKTOP,
    serviceWorkers: 'allow',
    permissions: ['notifications'],
  });
  await page.addInitScript(subscribeOnLoopback, device.subscription);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.goto('/notifications');
  await button(page, 'Turn on').click();
  await shows(page, 'This device shows notifications.');
  const deliver = await deliverTo(page);

  const { folioAnalysis } = await publishedSample(app);
  await deliver(await device.next());
  await link(page, '1 unread notification').waitFor();
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body),
    );
  await expect.poll(shown).toEqual([expect.stringContaining(folioAnalysis)]);
  await shows(page, `folio ${folioAnalysis}`);
  await review(page, 'notifications');

  const owner = await app.visitAs('owner', '/manage');
  await choose(owner, 'worker@', 'Log out everywhere');
  const reloaded = page.waitForEvent('load');
  await deliver(await device.next());
  await reloaded;
  await button(page, 'Log in').waitFor();
  await expect
    .poll(() => page.evaluate(() => [localStorage.token, localStorage.subscribed]))
    .toEqual([undefined, undefined]);
});

test('the service worker fetches the page again when its content policy changes', async () => {
  expect(await (await fetch(`${app.url}/sw.js`)).text()).toMatch(
    /"index\.html",revision:"[\da-f]{8}-/,
  );
});
