import { expect, test } from 'vitest';
import { screenKilobytes } from '../../scripts/support/first-load';
import { signIn } from '../support/api';
import { button, link, review, shows, signInThroughForm, useApp } from '../support/browser';
import { useMailbox } from '../support/mailbox';

const mailbox = useMailbox();
const app = useApp(mailbox.settings);
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test('sign-in checks its fields, returns to a deep link, and logout keeps only the language', async () => {
  const page = await app.visit('/analysis-list');
  await button(page, 'Log in').click();
  await shows(page, 'Field required');
  await page.getByLabel('Email').fill('owner');
  await shows(page, 'Enter a valid email');
  await signInThroughForm(page, 'owner', 'wrong');
  await shows(page, 'Error logging in, please check your information');
  await signInThroughForm(page, 'owner');
  await page.waitForURL('/analysis-list');

  const first = await stored(page, 'token');
  await page.goto('/login');
  await page.waitForURL('/territory');
  await expect.poll(() => stored(page, 'token')).not.toBe(first);

  await page.evaluate(() => (window.sameDocument = true));
  await button(page, 'Menu').click();
  await button(page, 'Español').click();
  await button(page, 'Cerrar sesión').click();
  await page.waitForURL('/login');
  await shows(page, '¿Olvidaste tu contraseña?');
  expect(await page.evaluate(() => [window.sameDocument, { ...localStorage }])).toEqual([
    true,
    { language: 'es' },
  ]);
  expect((await app.anonymous.post('user/session-expire', {}, { authorization: first })).code).toBe(
    1,
  );
});

test("the sign-in screen is light, and follows the browser's language", async () => {
  const page = await app.visit('/', { locale: 'pt-BR' });
  await shows(page, 'Experimente como');
  const size = await page.evaluate(screenKilobytes);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThanOrEqual(110);
});

test.each([390, 1280])('the territory screen is within its budget at %i px', async (width) => {
  const page = await app.visitAs('owner', '/territory', { viewport: { width, height: 800 } });
  await page.locator('.map[data-ready="true"]').waitFor();
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(screenKilobytes)).toBeLessThanOrEqual(190);
});

test('a forgotten password is replaced through a mailed link, which then has expired', async () => {
  const page = await app.visit('/login');
  await button(page, 'Forgot your password?').click();
  await page.getByRole('dialog').getByLabel('Email').fill('advisor@demo.example');
  await review(page, 'forgot-password');
  await button(page, 'Send link').click();
  await shows(page, 'we will mail it a link');

  const { url } = await mailbox.next('advisor@demo.example');
  await page.goto(url);
  await page.getByLabel('New password').fill('short');
  await button(page, 'Change password').click();
  await shows(page, 'Must have at least 8 characters');
  await shows(page, 'Must match the previous entry');
  await review(page, 'set-password');
  for (const label of ['New password', 'Repeat the password'])
    await page.getByLabel(label).fill('long enough');
  await button(page, 'Change password').click();
  await shows(page, 'Your password is set');

  await page.goto(url);
  await shows(page, 'This link has expired');
  await review(page, 'link-expired');
  await button(page, 'Log in').click();
  await signInThroughForm(page, 'advisor', 'long enough');
  await page.waitForURL('/seller-list/client/');
});

test('the minute check outlasts a lost connection, and reports a revoked sign-in', async () => {
  const page = await app.visit('/login');
  await page.clock.install();
  const checked = page.waitForResponse('**/user/session-expire');
  await signInThroughForm(page, 'seller');
  await checked;
  await link(page, 'Rancho Los Mezquites').waitFor();

  await page.context().setOffline(true);
  await shows(page, 'No internet connection');
  const failed = page.waitForEvent('requestfailed');
  await page.clock.fastForward(60_000);
  await failed;
  await page.context().setOffline(false);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await app.anonymous.get('logout/none', { authorization: await stored(page, 'token') });
  await page.clock.fastForward(60_000);
  await shows(page, 'Session expired');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await review(page, 'session-expired');
  await button(page, 'Accept').click();
  await page.waitForURL(/\/login/);
  expect(await stored(page, 'token')).toBeNull();
});

test('a stored token that the server refuses leads to sign-in', async () => {
  const { token, user } = await signIn(app.url, 'manager');
  await app.anonymous.get('logout/none', { authorization: token });
  const page = await app.visit('/login');
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    token,
    user: JSON.stringify(user),
  });
  await page.goto('/profile');
  await page.waitForURL('/login?next=%2Fprofile');
});

test('the profile asks before changes are lost, and keeps them when saving fails', async () => {
  const page = await app.visitAs('worker');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: /^Profile/ }).click();
  await page.getByLabel('Last name').fill('Irrigator');
  await page.evaluate(() => history.back());
  await button(page, 'Keep editing').click();
  await page.waitForURL('/profile');

  await page.getByLabel('Email', { exact: true }).fill('irrigator@demo.example');
  await page.getByLabel('Current password').fill('guess');
  await button(page, 'Save').click();
  await shows(page, 'Incorrect password');
  await review(page, 'profile');
  await page.getByLabel('Current password').fill('edafo-demo');
  await button(page, 'Save').click();
  await page.waitForURL('/territory');
  await button(page, 'Menu').click();
  await shows(page, 'Demo Irrigator');

  await page.getByRole('link', { name: /^Profile/ }).click();
  await page.getByLabel('Phone').fill('1');
  await button(page, 'Back').click();
  await button(page, 'Discard changes').click();
  await page.waitForURL('/territory');
});
