import { expect, test } from 'vitest';
import { isPolygonDrawn } from '../../scripts/support/first-load';
import { CASES, demoRecords } from '../support/element-cases';
import { DESKTOP } from './support/page';
import { openPartnerPage } from './support/partner';

/** Runs in the page. The tokens give text this colour, so it shows that the styles were adopted. */
function textColour() {
  const root = document.querySelector('[api-base]').shadowRoot.querySelector('.edafo');
  return getComputedStyle(root).color;
}

export function elementsSuite(stage) {
  const { demo, page, asOldest } = stage;

  test('a wide map is not stretched by its list of areas', async () => {
    const place = await openPartnerPage(stage, asOldest, DESKTOP);
    await place('', 'area-map', { 'client-id': await demo.farmId() });
    await page.shows('La Loma');
    expect(await page.run(() => document.body.offsetHeight)).toBe(520);
  });

  test.each([
    ['React', '', 'light', 'rgb(26, 36, 30)'],
    ['lite', 'lite/', 'dark', 'rgb(232, 238, 233)'],
  ])(
    'every %s element shows its record on a partner’s page',
    async (flavour, folder, theme, colour) => {
      const general = await demo.as('general');
      const ask = (path, body) => (body ? general.post(path, body) : general.get(path));
      const records = await demoRecords(ask, await demo.as('owner'));
      const place = await openPartnerPage(stage, asOldest);
      for (const [name, caseOf] of Object.entries(CASES)) {
        const { attributes, text } = caseOf(records);
        await place(folder, name, { ...attributes, theme });
        await page.shows(text);
        await expect
          .poll(() => page.run(() => window.heard), { message: name })
          .toEqual(['edafo-ready']);
        expect(await page.run(textColour), name).toBe(colour);
        if (name === 'area-map') await expect.poll(() => page.run(isPolygonDrawn)).toBe(true);
        await page.review(`${flavour}-${name}`);
      }
    },
  );
}
