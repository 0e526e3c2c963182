import { beforeAll, expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '../../src/server/app/demo/accounts';
import { review, shows, useApp } from '../support/browser';
import { englishTo, recordsOf, routesFor } from '../support/walk';

const app = useApp();
const ACCOUNTS = Object.keys(DEMO_ACCOUNTS).filter((account) => account !== 'neighbour');

/** In an order in which any few in a row cover both widths, both schemes and each language. */
const WAYS = Array.from({ length: 12 }, (_unused, index) => ({
  language: ['en', 'es', 'pt'][index % 3],
  width: [360, 1440][index % 2],
  scheme: ['light', 'dark'][Math.floor(index / 2) % 2],
}));

/** Each role takes one way, unless EDAFO_WALK=all asks for every role in every way. */
const WALKS = ACCOUNTS.flatMap((account, index) =>
  (process.env.EDAFO_WALK === 'all' ? WAYS : [WAYS[index]]).map((way) => ({ account, ...way })),
);

let records;
beforeAll(async () => {
  records = await recordsOf(app);
});

/** These run in the page. */
function goWithin(url) {
  history.pushState({ depth: (history.state?.depth ?? 0) + 1 }, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function isSettled() {
  const screen = document.querySelector('main.screen');
  return (
    screen?.innerText.trim() &&
    !screen.querySelector('.state .spinner, .skeleton, .map[data-ready="false"]')
  );
}

function faultsOnScreen(english) {
  const texts = new Set(JSON.parse(english));
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    if (texts.has(text) || /\{\{|undefined|\bNaN\b|\[object/.test(text))
      faults.push(`text: ${text}`);
    // A short word that takes two lines has been crushed by what is beside it.
    const word = /\p{L}{2,10}(?![\p{L}@.])/u.exec(walker.currentNode.data);
    if (word?.index !== 0 || walker.currentNode.parentElement.closest('.visually-hidden')) continue;
    const range = new Range();
    range.setStart(walker.currentNode, 0);
    range.setEnd(walker.currentNode, word[0].length);
    if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
      faults.push(`crushed: ${text}`);
  }
  for (const failure of document.querySelectorAll('[role="alert"] > .state'))
    faults.push(failure.innerText);
  for (const control of document.querySelectorAll('.button, .badge, .chip, [role="tab"]')) {
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`clipped: ${control.innerText}`);
  }
  // What spills to the left cannot be scrolled to, so it adds nothing to any width.
  for (const part of document.querySelectorAll('main :not(.leaflet-container *, svg *)')) {
    const { left, right } = part.getBoundingClientRect();
    let scrolled = 0;
    for (let around = part; around; around = around.parentElement) scrolled += around.scrollLeft;
    if (left + scrolled < -1 && right > 0) faults.push(`cut off: ${part.outerHTML.slice(0, 120)}`);
  }
  return faults;
}

function focusState() {
  const focused = document.activeElement;
  const ringed = [focused, focused.parentElement].some(
    (element) => element && getComputedStyle(element).outlineStyle !== 'none',
  );
  const isOwnWidget = focused.shadowRoot || focused.matches('body, [type="date"]');
  return {
    inScreen: Boolean(focused.closest('main.screen')),
    inDialog: Boolean(focused.closest('dialog')),
    ringed: Boolean(ringed || isOwnWidget),
    html: focused.outerHTML.slice(0, 120),
  };
}

function hasControls() {
  const candidates = document.querySelectorAll(
    'main.screen :is(a[href], button, input, select, textarea, summary, [tabindex])',
  );
  return [...candidates].some(
    (one) => one.tabIndex >= 0 && !one.matches(':disabled') && one.checkVisibility(),
  );
}

/** Tabs on from the start of the screen: the first stop is in it, and each shows where the focus is. */
async function expectKeyboardWay(page, name) {
  await page.locator('main.screen').focus();
  for (let stop = 0; stop < 6; stop++) {
    await page.keyboard.press('Tab');
    const { inScreen, inDialog, ringed, html } = await page.evaluate(focusState);
    expect.soft(ringed, `${name}: no focus ring on ${html}`).toBe(true);
    if (inScreen) continue;
    // An open dialog rightly keeps the focus from the screen behind it.
    const isSkipped = stop === 0 && !inDialog && (await page.evaluate(hasControls));
    return expect.soft(isSkipped, `${name}: Tab went past the screen, to ${html}`).toBe(false);
  }
}

test.each(WALKS)(
  '$account opens every route in $language, $width px wide and $scheme',
  async ({ account, language, width, scheme }) => {
    const page = await app.visitAs(account, '/', {
      viewport: { width, height: 800 },
      isMobile: width < 400,
      hasTouch: width < 400,
      locale: language,
      colorScheme: scheme,
    });
    const logged = [];
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && logged.push(`${message.text()} ${message.location().url}`),
    );
    // Playwright is slow to hand a page thousands of strings one by one.
    const english = JSON.stringify(englishTo(language));
    await page.waitForFunction(isSettled);

    for (const { path, url } of routesFor((await app.as(account)).user, records)) {
      const name = `${account}-${language}-${scheme}${path.replace(/[/:?]+/g, '-')}`;
      // The administrator has every route, and loads each afresh as a deep link does.
      await (account === 'admin' ? page.goto(url) : page.evaluate(goWithin, url));
      await page.waitForFunction(isSettled);
      const faults = [...(await page.evaluate(faultsOnScreen, english)), ...logged.splice(0)];
      expect.soft(faults, name).toEqual([]);
      await review(page, name, { walking: true });
      await expectKeyboardWay(page, name);
    }
  },
  600_000,
);

test("a link to one record switches staff to that record's client", async () => {
  const { folio, areaId, sampleId, protocol, project } = records;
  const paths = [
    `/result-detail/${folio}`,
    `/area/${areaId}`,
    `/sample-detail/${sampleId}`,
    `/profit-detail/${protocol}`,
    `/proyect-detail/${project}`,
  ];
  for (const path of paths) {
    const page = await app.visitAs('general', path);
    await shows(page.locator('.top-bar'), 'Rancho Los Mezquites');
  }
});
