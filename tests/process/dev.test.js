import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { lightestChromium, LOOPBACK_ONLY } from '../../scripts/support/chromium';
import { freePort } from '../../scripts/support/free-port';
import { copyDemo } from '../support/demo-template';

test('the development server shows the app from source, with the API behind it', async () => {
  const [data, port] = [await copyDemo(inject('demoTemplate')), await freePort()];
  const isolated = {
    HOST: '127.0.0.1',
    PORT: String(port),
    EDAFO_TILES: 'none',
    DATABASE_URL: '',
    NODE_ENV: 'development',
  };
  const dev = spawn(process.execPath, ['--import', 'tsx', 'scripts/dev.ts'], {
    env: { ...process.env, ...data, ...isolated },
    detached: true,
  });
  const closed = once(dev, 'close');
  let output = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (chunk) => (output += chunk));
  const browser = await chromium.launch({
    executablePath: lightestChromium(),
    args: LOOPBACK_ONLY,
  });
  onTestFinished(async () => {
    await browser.close();
    process.kill(-dev.pid, 'SIGKILL');
    await closed;
    rmSync(data.EDAFO_DATA, { recursive: true, force: true });
  });

  await expect.poll(() => output, { timeout: 90_000 }).toMatch(/(?=.*Open http)(?=.*ready at)/s);
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(`http://127.0.0.1:${port}/login`, { timeout: 90_000 });
  await page.getByText('Demo with fictitious data').waitFor({ timeout: 90_000 });
}, 300_000);
