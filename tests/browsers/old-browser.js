import { expect, test } from 'vitest';
import { OLDEST } from '../../scripts/lint/oldest-browsers';
import { CASES } from '../support/element-cases';
import { openPartnerPage } from './support/partner';
import { appSite } from './support/sites';
import { BEFORE_IOS_16_4 } from './support/watch';

const VERSIONS = new RegExp(
  `iOS ${OLDEST.safari_ios}, Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} \\w+ Firefox ${OLDEST.firefox}`,
);

export function oldBrowserSuite(stage) {
  const { demo, page } = stage;

  test('the app tells an older browser so, in the user’s language', async () => {
    const site = await appSite(demo.url, { removed: BEFORE_IOS_16_4 });
    for (const [language, text] of [
      ['en', 'too old for Edafo'],
      ['es', 'demasiado antiguo'],
      ['pt', 'antigo demais'],
    ]) {
      await page.open(`${site.url}/__blank`);
      await page.run((chosen) => localStorage.setItem('language', chosen), language);
      await page.open(`${site.url}/territory`);
      await page.shows(text);
      await page.shows(VERSIONS);
    }
    await page.review('too-old');
  });

  test('the app says the same when its code cannot be parsed', async () => {
    const site = await appSite(demo.url);
    site.replace = (url) => url.startsWith('/assets/') && 'syntax of the future';
    await page.open(site.url);
    await page.shows('too old for Edafo');
    await expect.poll(() => site.faults).toEqual([expect.stringContaining('SyntaxError')]);
    site.faults = [];
  });

  test.each(['', 'lite/'])(
    'each of /elements/%s tells an older browser and its page',
    async (folder) => {
      const place = await openPartnerPage(stage, { removed: BEFORE_IOS_16_4 });
      for (const name of Object.keys(CASES)) {
        await place(folder, name, { lang: 'es' });
        await page.shows('demasiado antiguo');
        await page.shows(VERSIONS);
        expect(await page.run(() => window.heard)).toEqual(['old_browser']);
      }
    },
  );
}
