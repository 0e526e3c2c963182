/** Adds thirty 12 MP photos to a sample at once: how long it takes, and how long the page stalls. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sharp from 'sharp';
import { ensureChromium, LOOPBACK_ONLY } from '../support/chromium';
import { startEdafo } from '../support/edafo-process';
import { report, timed } from '../support/measure';

const COUNT = 30;
const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const original = join(folder, 'core.jpg');

// Noise makes the file as large, and as slow to decode, as a photo of soil.
const noise = { type: 'gaussian', mean: 110, sigma: 18 } as const;
const { size } = await sharp({
  create: { width: 4000, height: 3000, channels: 3, background: '#000', noise },
})
  .jpeg({ quality: 88 })
  .toFile(original);

const edafo = await startEdafo('demo', { EDAFO_DATA: join(folder, 'data') });
const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
try {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 390, height: 844 } });
  await page.goto(edafo.url);
  await page.getByLabel('Email').fill('owner@demo.example');
  await page.getByLabel('Password', { exact: true }).fill('edafo-demo');
  await page.keyboard.press('Enter');
  await page.waitForURL(/territory/);
  await page.goto(`${edafo.url}/samples`);
  await page.getByRole('radio', { name: 'In progress' }).check();
  await page.getByRole('link', { name: 'Continue' }).first().click();
  await page.locator('.map[data-ready="true"]').waitFor();

  const stalls = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) durations.push(duration);
    }).observe({ type: 'longtask' });
    return durations;
  });
  const [, milliseconds] = await timed(async () => {
    await page.locator('input[multiple]').setInputFiles(Array<string>(COUNT).fill(original));
    await page.locator(`img[alt="Photo of point ${COUNT}"]`).waitFor({ timeout: 300_000 });
  });
  const durations = await stalls.jsonValue();

  report('Size of each JPEG', size / 1000, 'kB');
  report(`Preparing ${COUNT} photos`, milliseconds, 'ms');
  report('Longest main-thread task (0 if none reached 50 ms)', Math.max(0, ...durations), 'ms');
  report('Tasks of 50 ms or more', durations.length, '');
} finally {
  await Promise.all([browser.close(), edafo.stop()]);
  rmSync(folder, { recursive: true });
}
