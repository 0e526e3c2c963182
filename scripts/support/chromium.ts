import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { installFromDebian } from './debian';
import { onPath } from './programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Chromium's engine without its windows and settings, which does a test's work for a third less. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const UNWANTED_FEATURES = [
  // Each window would load these as pages of its own, which takes longer than loading ours.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI'],
  ...['WebUIReloadButton', 'PreloadTopChromeWebUI'],
  // This list replaces Playwright's, which these are from.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades'],
  ...['HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter', 'PaintHolding'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['AimEnabled', 'PreconnectToSearch', 'ThirdPartyStoragePartitioning'],
];

/** Keeps a test's browser from reaching anything but loopback, its own updates included. */
export const LOOPBACK_ONLY = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

function findChromium(): string | undefined {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  return CHROME_PATH || (onPath(...NAMES) ?? [chromium.executablePath()].find(existsSync));
}

/** The path of a Chromium, installing Debian's or else Playwright's when there is none. */
export function ensureChromium(): string {
  if (!findChromium()) installFromDebian('chromium');
  if (!findChromium())
    spawnSync('npx playwright-core install chromium', { stdio: 'inherit', shell: true });
  const path = findChromium();
  if (!path) throw new Error('Chromium could not be installed. Install it, or set CHROME_PATH.');
  return path;
}

/** Installs Debian's headless shell if it can. The tests are only slower without it. */
export function ensureHeadlessShell(): void {
  if (!process.env.CHROME_PATH && !onPath(HEADLESS_SHELL)) installFromDebian(HEADLESS_SHELL);
}

/** The headless shell where there is one and CHROME_PATH names no other, or else the whole Chromium. */
export function lightestChromium(): string {
  return process.env.CHROME_PATH ? ensureChromium() : (onPath(HEADLESS_SHELL) ?? ensureChromium());
}
