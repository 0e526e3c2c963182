/** Takes the pictures in `docs/images` from a fresh demo. Name some to take only those. */
import { chromium, type Browser, type Locator } from 'playwright-core';
import sharp from 'sharp';
import { SCENES, type Scene } from './pictures/scenes';
import { sessionAs } from './support/api';
import { ensureChromium, LOOPBACK_ONLY } from './support/chromium';
import { scratchDemo } from './support/scratch-demo';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 860 } };
const UNFINISHED = '.spinner, .skeleton, .map[data-ready="false"]';
/** For the parts that load last, and for a map to stop moving. */
const SETTLING_MS = 2000;
/** A build machine's own `system-ui` is often far wider than a phone's. */
const FONT = 'Roboto, Arial, sans-serif';
const NOTE_HEIGHT = 24;

async function photograph(browser: Browser, url: string, scene: Scene): Promise<Buffer> {
  const { token, user } = await sessionAs(url, scene.account);
  const localStorage = [
    { name: 'token', value: token },
    { name: 'user', value: JSON.stringify(user) },
  ];
  const page = await browser.newPage({
    ...(scene.onPhone ? PHONE : DESKTOP),
    baseURL: url,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
  });
  await page.goto(scene.path);
  await page.evaluate((font) => document.body.style.setProperty('--edafo-font', font), FONT);
  for (const name of scene.presses ?? []) {
    const named = (role: 'link' | 'button'): Locator => page.getByRole(role, { name });
    await named('link').or(named('button')).first().click();
  }
  await scene.arrange?.(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLING_MS);
  await page.locator(UNFINISHED).first().waitFor({ state: 'detached' });
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** Adds the note that the data is made up, which then goes wherever the picture is copied. */
async function save(picture: Buffer, path: string): Promise<void> {
  const note = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="${NOTE_HEIGHT}">
    <text x="8" y="16" font-family="${FONT}" font-size="12" fill="#fff">All data is fictitious.</text>
  </svg>`;
  await sharp(picture)
    .extend({ bottom: NOTE_HEIGHT, background: '#556158' })
    .composite([{ input: Buffer.from(note), gravity: 'southwest' }])
    .png({ palette: true, dither: 0 })
    .toFile(path);
}

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in SCENES));
if (unknown.length > 0) throw new Error(`No picture is named ${unknown.join(' or ')}`);

const demo = await scratchDemo();
try {
  const browser = await chromium.launch({ executablePath: ensureChromium(), args: LOOPBACK_ONLY });
  try {
    for (const [name, scene] of Object.entries(SCENES)) {
      if (asked.length > 0 && !asked.includes(name)) continue;
      const path = `docs/images/${name}.png`;
      await save(await photograph(browser, demo.url, scene), path);
      console.log(path);
    }
  } finally {
    await browser.close();
  }
} finally {
  await demo.stop();
}
