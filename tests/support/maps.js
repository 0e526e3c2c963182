import sharp from 'sharp';
import { build } from 'vite';

let fakeGoogle;

async function bundleFakeGoogle() {
  const lib = { entry: 'tests/support/fake-google/index.ts', formats: ['iife'], name: 'fake' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  return output[0].code;
}

/**
 * A signed-in visitor whose installation has these map settings. A Google key always comes with the
 * fake, so the real service is never asked. `script` runs after the fake and before the app.
 */
export async function visitWithMap(app, account, path, { map, script, ...options }) {
  const page = await app.visitAs(account, '/api/health', options);
  if (map.googleKey)
    await page.addInitScript((await (fakeGoogle ??= bundleFakeGoogle())) + (script ?? ''));
  const installation = await app.anonymous.get('installation');
  const json = { ...installation, map: { ...installation.map, ...map } };
  await page.route('**/api/installation', (route) => route.fulfill({ json }));
  await page.goto(path);
  return page;
}

/** The place on the page that is so many pixels from the middle of the map. */
export async function onMap(page, right = 0, down = 0) {
  const { x, y, width, height } = await page.locator('.map[data-ready="true"]').boundingBox();
  return { x: Math.round(x + width / 2 + right), y: Math.round(y + height / 2 + down) };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The colour that a person would call this spot, whatever has drawn it. */
export async function colourAt(page, { x, y }) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  const [red, green, blue] = await sharp(shot).raw().toBuffer();
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 30) return 'none';
  if (blue > green && red > green + 20) return blue > red ? 'purple' : 'red';
  if (blue > red && blue > green) return 'blue';
  return red > green + 40 ? 'red' : 'green';
}

/** Drags one finger across the screen. */
export async function dragByTouch(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [from]);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const along = (axis) => from[axis] + share * (to[axis] - from[axis]);
    await touch('touchMove', [{ x: along('x'), y: along('y') }]);
  }
  await touch('touchEnd', []);
}
