/** The 1,854 Bahia fields and ten times as many, through the app: time, memory and the longest task. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';
import { bahiaFile } from '../support/bahia';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { startEdafo } from '../support/edafo-process';
import { report, timed } from '../support/measure';
import { peakMemory } from '../support/memory';
import { repeatShapefile } from '../support/repeat-shapefile';

const FIELDS = 1854;
const SOURCE = bahiaFile();

/** A page's workers run in its process. */
async function pagePeak(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  return Math.max(...pages.map(({ id }) => peakMemory(id)));
}

async function openImport(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(600_000);
  await page.goto(`${url}/login`);
  await page.getByLabel('Email').fill(demoEmail('neighbour'));
  await page.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('button', { name: 'Import boundaries' }).click();
  await page.getByRole('button', { name: 'Choose a file' }).waitFor();
  await page.evaluate(`
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: 'longtask' });`);
  return page;
}

/** On a server of its own, restarted so that making the demo does not count towards its memory. */
async function measure(times: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
  const settings = { EDAFO_DATA: join(folder, 'data') };
  const path = join(folder, 'fields.zip');
  writeFileSync(path, repeatShapefile(SOURCE, times));
  await (await startEdafo('demo', settings)).stop();
  const edafo = await startEdafo('demo', settings);
  const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
  try {
    const page = await openImport(browser, edafo.url);
    const count = FIELDS * times;
    const start = page.getByText(`Import ${count} areas`);
    const [, reading] = await timed(async () => {
      await page.locator('dialog input[type=file]').setInputFiles(path);
      await start.waitFor();
    });
    await page.locator('dialog .map[data-ready="true"]').waitFor();
    const longest = await page.evaluate<number>('longest');
    const [, importing] = await timed(async () => {
      await start.click();
      await page.getByText(`${count} areas imported`).waitFor();
    });
    report(`Reading ${count} fields, until their preview`, reading, 'ms');
    report('  the longest main-thread task meanwhile, if over 50 ms', longest, 'ms');
    report('Importing them', importing, 'ms');
    report("  the page's peak memory", await pagePeak(browser), 'MB');
    report("  the server's peak memory", peakMemory(edafo.pid), 'MB');
    return reading + importing;
  } finally {
    await Promise.all([browser.close(), edafo.stop()]);
    rmSync(folder, { recursive: true });
  }
}

const [once, tenfold] = [await measure(1), await measure(10)];
console.log(`  Ten times as many take ${(tenfold / once).toFixed(1)} times as long`);
