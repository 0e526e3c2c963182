import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { DEMO_PASSWORD } from '../../src/domain/demo';
import { ensureChromium, LOOPBACK_ONLY } from './chromium';
import { startEdafo } from './edafo-process';
import { openLink, type Link } from './slow-link';

const PATIENT = { timeout: 900_000 };

/** Ends the phone's browser and starts it again, on the storage that it had. */
export type Restart = (options: { offline: boolean }) => Promise<Page>;

export interface Phone {
  restart: Restart;
  /** The browser's folder, and the server that it was prepared from. */
  profile: string;
  url: string;
  /** The phone's way to that server, which is as fast as loopback until its speed is set. */
  link: Link;
}

/** Runs work with a phone on which the demo's sampler has prepared the owner's farm. */
export async function withPreparedPhone(work: (phone: Phone) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
  const edafo = await startEdafo('demo', { EDAFO_DATA: join(folder, 'data') });
  const link = await openLink(edafo.url);
  const profile = join(folder, 'phone');
  let page: Page | undefined;

  const restart: Restart = async ({ offline }) => {
    await page?.context().close();
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: ensureChromium(),
      args: LOOPBACK_ONLY,
      baseURL: link.url,
      viewport: { width: 390, height: 844 },
      locale: 'en-GB',
      offline,
    });
    return (page = context.pages()[0] ?? (await context.newPage()));
  };

  try {
    const first = await restart({ offline: false });
    await first.goto('/');
    await first.getByLabel('Email').fill('sampler@demo.example');
    await first.getByLabel('Password', { exact: true }).fill(DEMO_PASSWORD);
    await first.keyboard.press('Enter');
    await first.getByRole('link', { name: 'Rancho Los Mezquites' }).click();
    await first.waitForURL(/territory/);
    await first.goto('/field');
    await first.getByRole('button', { name: 'Prepare for the field' }).first().click();
    await first.getByText('Ready', { exact: true }).waitFor(PATIENT);
    await first.getByText('open with no signal').waitFor(PATIENT);
    await work({ restart, profile, url: edafo.url, link });
  } finally {
    await Promise.all([page?.context().close(), edafo.stop()]);
    link.close();
    rmSync(folder, { recursive: true });
  }
}
