/** A busy laboratory: from a plate's file to publication, a batch of 300, and a grid of 400 by 40. */
import { chromium, type Locator, type Page } from 'playwright-core';
import { positionAt } from '../../src/domain/runs/wells';
import { sessionAs, type Session } from '../support/api';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { fromFields, valuesFor } from '../support/many-samples';
import { median, report, timed } from '../support/measure';
import { scratchDemo } from '../support/scratch-demo';

const TARGET = 'Fusarium oxysporum';
const edafo = await scratchDemo({ EDAFO_TILES: 'none' });
const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

async function walkIn(lab: Session, count: number) {
  return lab.post<{ folio: string; samples: { _id: string; kit: string }[] }>(
    'lab/register-walk-in',
    {
      name: 'Benchmark',
      bags: upTo(count).map((index) => `Bag ${index}`),
      testIds: [],
      tracingStatus: 'MONITORING',
    },
  );
}

async function enter(lab: Session, ids: string[], count: number): Promise<number> {
  const samples = await valuesFor(lab, ids, count);
  return (await timed(() => lab.post('lab/save-batch', { samples })))[1];
}

async function open({ token, user }: Session, path: string): Promise<Page> {
  const localStorage = Object.entries({ token, user: JSON.stringify(user) }).map(
    ([name, value]) => ({ name, value }),
  );
  const context = await browser.newContext({
    viewport: { width: 1600, height: 900 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: edafo.url, localStorage }] },
  });
  const page = await context.newPage();
  await page.goto(edafo.url + path);
  return page;
}

async function plateToPublication(lab: Session): Promise<void> {
  const { samples } = await walkIn(lab, 90);
  const wells = [
    ...samples.map(({ kit }, index) => ['Unkn', kit, 24 + index / 20, '']),
    ...[2, 3, 4, 5].map((power) => ['Std', '', 40 - 3.32 * power, 10 ** power]),
    ['Pos Ctrl', '', 25, ''],
    ['NTC', '', 'NaN', ''],
  ].map((well, index) => [positionAt(Math.floor(index / 12), index % 12), TARGET, ...well].join());
  const buffer = Buffer.from(['Well,Target,Content,Sample,Cq,Quantity', ...wells].join('\n'));
  const page = await open(lab, '/lab');
  let clicks = 0;
  async function click(target: Locator): Promise<void> {
    clicks++;
    await target.click();
  }
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });

  const [, time] = await timed(async () => {
    await click(button('Import results'));
    const chooser = page.waitForEvent('filechooser');
    await click(button('Choose a file'));
    // Picking the file in the system's dialog.
    clicks++;
    await (await chooser).setFiles({ name: 'plate.csv', mimeType: 'text/csv', buffer });
    await click(button('Same as the last run'));
    await click(button('Save run'));
    await click(page.getByRole('link', { name: 'Review and publish' }));
    await click(button('Publish 90 selected'));
    await click(button('Publish'));
    await page.getByText('90 samples published').waitFor();
  });
  report('From a 96-well file to 90 published samples', clicks, 'clicks');
  report('The same, with no pause between clicks', time, 'ms');
  await page.context().close();
}

async function largeBatch(lab: Session): Promise<void> {
  const ids = (await fromFields(edafo.url, lab, 300)).ids;
  report('Saving 300 samples of 20 tests', await enter(lab, ids, 20), 'ms');
  const samples = ids.map((sampleId) => ({ sampleId }));
  const [{ published }, time] = await timed(() =>
    lab.post<{ published: string[] }>('lab/publish-batch', { samples }),
  );
  report(`Publishing ${published.length} samples of 20 tests`, time, 'ms');
}

/** From each key's press to the frame that shows it, as the browser times it. */
async function keyDelays(page: Page, keys: string[]): Promise<number[]> {
  const delays: number[] = [];
  for (const key of keys) {
    const pending = await page.evaluateHandle(`({ shown: new Promise((resolve) =>
      addEventListener('keydown', ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
        { once: true, capture: true })) })`);
    await page.keyboard.press(key);
    delays.push(await pending.evaluate((held) => (held as { shown: Promise<number> }).shown));
  }
  return delays;
}

async function largeGrid(lab: Session): Promise<void> {
  const { folio, samples } = await walkIn(lab, 400);
  await enter(
    lab,
    samples.map(({ _id }) => _id),
    40,
  );
  const [page, time] = await timed(async () => {
    const opened = await open(lab, `/lab/review?folio=${folio}`);
    await opened.locator('[role=gridcell] input').click();
    return opened;
  });
  const columns = (await page.locator('[role=columnheader]').count()) - 2;
  report(`Opening a grid of ${samples.length} by ${columns}, with the app`, time, 'ms');
  const delays = await keyDelays(
    page,
    upTo(30).flatMap(() => ['7', 'ArrowDown', 'Tab']),
  );
  report('A key in that grid, median', median(delays), 'ms');
  report('A key in that grid, slowest', Math.max(...delays), 'ms');
}

try {
  const lab = await sessionAs(edafo.url, 'lab');
  await plateToPublication(lab);
  await largeBatch(lab);
  await largeGrid(lab);
} finally {
  await browser.close();
  await edafo.stop();
}
