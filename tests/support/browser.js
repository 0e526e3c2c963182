import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { ensureChromium, lightestChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import { useDemo } from './demo';
import { showToCamera } from './qr';
import { serveCopy } from './server';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** A test's page closes before most of its code would repay being optimised. */
const LESS_COMPILING =
  '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=50000';

/**
 * The built app, served by the real server, and a Chromium with a fake camera. An uncaught
 * error in any page, or a breach of the app's content security policy, fails the test. The
 * headless shell cannot show notifications, so a test of those `needsWholeChromium`.
 */
export function useApp(settings = {}, { needsWholeChromium = false } = {}) {
  const contexts = [];
  const errors = [];

  const app = useDemo(async (env) => {
    const video = join(env.EDAFO_DATA, 'camera.y4m');
    await showToCamera(video, 'not a kit');
    const camera = [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${video}`,
    ];
    const browser = await chromium.launch({
      executablePath: needsWholeChromium ? ensureChromium() : lightestChromium(),
      args: [...LOOPBACK_ONLY, LESS_COMPILING, ...camera],
    });
    const server = await serveCopy(env, settings);
    return {
      ...server,
      browser,
      close: () => Promise.all([browser.close(), server.close()]),
      showToCamera: (text) => showToCamera(video, text),
    };
  });

  /** A new visitor on a phone. `options` are Playwright's, for the browser context. */
  app.visit = async (path, options = {}) => {
    const defaults = {
      ...PHONE,
      baseURL: app.url,
      locale: 'en-GB',
      permissions: ['camera', 'geolocation'],
      serviceWorkers: 'block',
    };
    const context = await app.browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(60_000);
    contexts.push(context);
    context.on('weberror', (event) => errors.push(event.error().stack));
    context.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) errors.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };

  /** A visitor who is already signed in as a demo account. */
  app.visitAs = async (account, path = '/', options = {}) => {
    const { token, user } = await app.as(account);
    const localStorage = Object.entries({ token, user: JSON.stringify(user) }).map(
      ([name, value]) => ({ name, value }),
    );
    return app.visit(path, {
      ...options,
      storageState: { cookies: [], origins: [{ origin: app.url, localStorage }] },
    });
  };

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  return app;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

/** Waits until the text is on screen. */
export async function shows(scope, text) {
  await scope.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function signInThroughForm(page, account, password = 'edafo-demo') {
  await page.getByLabel('Email').fill(`${account}@demo.example`);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Log in').click();
}

/** Taps the map at fractions of its width and height. */
export async function tapMap(page, ...spots) {
  const map = page.locator('.map[data-ready="true"]');
  await map.scrollIntoViewIfNeeded();
  for (const [x, y] of spots) {
    const { width, height } = await map.boundingBox();
    await map.click({ position: { x: x * width, y: y * height } });
  }
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function screenshot(page, name, viewports) {
  const folder = process.env.EDAFO_SCREENSHOTS;
  mkdirSync(folder, { recursive: true });
  const original = page.viewportSize();
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    const hidden = await page.evaluate(() => {
      const screen = document.querySelector('dialog[open]')
        ? null
        : document.querySelector('.screen');
      return screen ? screen.scrollHeight - screen.clientHeight : 0;
    });
    await page.setViewportSize({ ...viewport, height: viewport.height + Math.min(hidden, 2600) });
    await page.waitForTimeout(300);
    await page.screenshot({ path: join(folder, `${name}-${viewport.width}.png`), fullPage: true });
  }
  await page.setViewportSize(original);
  await page.waitForTimeout(200);
}

/**
 * Checks a screen: axe finds nothing, and nothing spills sideways. With EDAFO_SCREENSHOTS set to a
 * folder, it also saves the whole screen there at phone and desktop width. With `walking` it saves
 * only the present width, and a finding lets the test go on to the next screen. `except` names rules of axe.
 */
export async function review(page, name, { walking = false, except = [] } = {}) {
  const viewports = walking ? [page.viewportSize()] : [PHONE.viewport, DESKTOP.viewport];
  if (process.env.EDAFO_SCREENSHOTS) await screenshot(page, name, viewports);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const findings = await page.evaluate(async () => {
    // A colour that is still changing has no contrast to judge.
    const changes = document.getAnimations().filter((change) => change instanceof CSSTransition);
    await Promise.allSettled(changes.map(({ finished }) => finished));
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const spills = [document.documentElement, ...document.querySelectorAll('.screen, dialog[open]')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `spills sideways: ${element.className || 'page'}`);
    return [
      ...violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
      ),
      ...spills,
    ];
  });
  const faults = findings.filter((text) => !except.some((rule) => text.startsWith(`${rule}:`)));
  (walking ? expect.soft : expect)(faults, name).toEqual([]);
}

/** Waits until the screen says that its draft is stored. */
export function draftsStored(page) {
  return page.locator('.draft-status[data-status="saved"]').waitFor();
}

/** Presses a button that asks for a file, and gives it these bytes. */
export async function pickFile(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles({ name: 'picked', mimeType: 'application/octet-stream', buffer });
}
