import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import { expect, vi } from 'vitest';
import { storedDrafts } from '../../support/drafts';

const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };

const PRESSABLE = 'button, a, summary, label.chip, [role=option], [role=tab]';
const FIELDS = 'input, select, textarea';

const patiently = (attempt) => vi.waitFor(attempt, { timeout: 90_000, interval: 50 });

/** Runs in the page: the first match with this name, in the topmost dialog if one is open. */
function findNamed(selector, name, group) {
  const words = (node) => node?.textContent.replace(/\s+/g, ' ').trim();
  const nameOf = (element) =>
    element.getAttribute('aria-label') ??
    element.getAttribute('alt') ??
    words(element.labels?.[0] ?? element);
  const groupOf = (element) => element.closest('fieldset, [role=group], li');
  const root = document.querySelector('[api-base]')?.shadowRoot ?? document;
  const scope = [...root.querySelectorAll('dialog[open]')].pop() ?? root;
  const found = [...scope.querySelectorAll(selector)].find(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.matches(':disabled, [aria-disabled=true]') &&
      (!name || [name, `${name} (optional)`].includes(nameOf(element))) &&
      (!group ||
        (groupOf(element)?.getAttribute('aria-label') ?? words(groupOf(element)))?.startsWith(
          group,
        )),
  );
  found?.scrollIntoView({ block: 'center', behavior: 'instant' });
  return found;
}

/** Runs in the page. */
function shownText() {
  const shadow = document.querySelector('[api-base]')?.shadowRoot;
  const boxes = shadow ? [...shadow.children] : [document.body];
  return boxes
    .map((box) => box.innerText)
    .join('\n')
    .replaceAll('\u00a0', ' ');
}

/** Runs in the page. */
function spills() {
  return [document.documentElement, ...document.querySelectorAll('.screen, dialog[open]')]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => element.className || 'page');
}

/** What a user does, with the driver's real clicks and keys. Each step waits for its control. */
export function pageOf(engine, { driver, resize }, folder) {
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const text = () => run(shownText);
  let size;

  const withControl = (query, act) =>
    patiently(async () => {
      const element = await run(findNamed, ...query);
      if (!element) throw new Error(`No ${query.join(' / ')} in:\n${await text()}`);
      return act(element);
    });

  /** The driver is not left to wait for a page, because WebKit's sometimes waits for ever. */
  async function arrive(go) {
    await run(() => void (window.isLeft = true));
    await go();
    const isThere = () =>
      !window.isLeft &&
      location.protocol === 'http:' &&
      document.readyState === 'complete' &&
      !!document.body;
    await patiently(async () => expect(await run(isThere)).toBe(true));
  }

  async function screenshot(name) {
    mkdirSync(process.env.EDAFO_SCREENSHOTS, { recursive: true });
    for (const each of [DESKTOP, PHONE]) {
      await resize(each);
      await pause(500);
      const path = join(process.env.EDAFO_SCREENSHOTS, `${name}-${engine}-${each.width}.png`);
      // WebKit takes the picture at its next paint, which a still page never comes to.
      await run(() => void document.documentElement.animate({ opacity: [0.999, 1] }, 2000));
      writeFileSync(path, await driver.takeScreenshot(), 'base64');
    }
    await resize(size);
  }

  const page = {
    run,
    text,
    async open(url, wanted = PHONE) {
      if (size !== wanted) await resize((size = wanted));
      await arrive(() => driver.get(url));
    },
    /** Opens the app for someone who has signed in already. */
    async openAs({ token, user }, site, path, wanted) {
      await page.open(`${site.url}/__blank`, wanted);
      await run((given) => void Object.assign(localStorage, given), {
        token,
        user: JSON.stringify(user),
      });
      await page.open(site.url + path, wanted);
    },
    // Firefox's driver would reload past the service worker.
    reload: () => arrive(() => run(() => void setTimeout(() => location.reload()))),
    shows: (wanted) =>
      patiently(async () => {
        const shown = await text();
        expect(shown, shown).toMatch(wanted);
      }),
    draftHolds: (wanted) =>
      patiently(async () => expect(await run(storedDrafts)).toContain(wanted)),
    has: (selector) => withControl([selector], () => undefined),
    press: (name, group) => withControl([PRESSABLE, name, group], (element) => element.click()),
    fill: (label, value, group) =>
      withControl([FIELDS, label, group], async (field) => {
        await run((element) => element.select(), field);
        await field.sendKeys(value);
      }),
    enter: (label) => withControl([FIELDS, label], (field) => field.sendKeys(Key.ENTER)),
    valueOf: (label, group) =>
      withControl([FIELDS, label, group], (field) => field.getProperty('value')),
    choose: (label, option) =>
      withControl(['select', label], async (select) => {
        await (await select.findElement({ xpath: `.//option[.="${option}"]` })).click();
      }),
    /** Gives a file to the chooser that this button opens. */
    pick(name, fileName, bytes) {
      const path = join(folder, fileName);
      writeFileSync(path, bytes);
      return withControl(['button', name], async (button) => {
        await (await run((element) => element.nextElementSibling, button)).sendKeys(path);
      });
    },
    /** The width of a picture, once it has loaded. */
    pictureWidth: (name) =>
      withControl(['img', name], async (image) => {
        const width = await image.getProperty('naturalWidth');
        expect(width, name).toBeGreaterThan(0);
        return width;
      }),
    /** Taps the map at fractions of its width and height. */
    tapMap: (x, y) =>
      withControl(['.map[data-ready="true"]'], async (origin) => {
        const { width, height } = await origin.getRect();
        const from = { x: Math.round((x - 0.5) * width), y: Math.round((y - 0.5) * height) };
        await driver
          .actions()
          .move({ origin, ...from, duration: 0 })
          .click()
          .perform();
      }),
    /** Nothing spills sideways. With EDAFO_SCREENSHOTS, it also saves the screen at both widths. */
    async review(name) {
      if (process.env.EDAFO_SCREENSHOTS) await screenshot(name);
      await patiently(async () => expect(await run(spills), `${name} spills`).toEqual([]));
    },
  };
  return page;
}
