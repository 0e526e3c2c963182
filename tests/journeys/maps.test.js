import { describe, expect, test } from 'vitest';
import { tilesFrom } from '../../src/server/platform/tiles';
import { button, DESKTOP, link, review, shows, useApp } from '../support/browser';
import { CYCLE, INSIDE, photo, plantedArea } from '../support/field-work';
import { colourAt, dragByTouch, middleOf, onMap, visitWithMap } from '../support/maps';

const app = useApp();
const GOOGLE = { googleKey: 'fake' };
const HERE = { latitude: 20.5, longitude: -101.2 };
/** At zoom 17, where locating leaves the map. */
const METRES_PER_PIXEL = (2 * Math.PI * 6_371_009 * Math.cos((20.5 * Math.PI) / 180)) / 2 ** 25;
const hectaresOf = (squarePixels) => (squarePixels * METRES_PER_PIXEL ** 2) / 10_000;

const sizeShown = async (page) => parseFloat(await page.locator('strong.figures').textContent());

async function startDrawingHere(page) {
  await button(page, 'Add area').click();
  // The panel takes some of the map's room.
  await button(page, 'Walk the boundary').waitFor();
  await onMap(page);
  await button(page, 'Go to my position').click();
  await page.locator('.marker-position').waitFor();
}

describe.each([
  ['Leaflet', {}, '.leaflet-container'],
  ['Google', GOOGLE, '[data-fake-google="satellite"]'],
])('on %s', (provider, map, sign) => {
  const open = (path, options, account = 'neighbour') =>
    visitWithMap(app, account, path, { map, geolocation: HERE, ...options });

  test('a selected area shows alone, with its targets and issue area, until a tap beside it', async () => {
    // A sampler's map starts on the colours of status.
    const api = await app.as('sampler');
    const { _id: id } = await plantedArea(api, await app.farmId(), '<img src=x>');
    const issueArea = [INSIDE, { lat: 21.052, lng: -101.6 }, { lat: 21.052, lng: -101.598 }];
    await api.post('crops/update-crop-cycle', { ...CYCLE, area: id, issueArea });
    await api.post('soilAreas/set-targets', { id, targetLocations: [INSIDE] });

    const page = await open(`/territory/${id}`, DESKTOP, 'sampler');
    await page.locator(sign).waitFor();
    await expect.poll(async () => colourAt(page, await onMap(page, 0, 80))).toBe('blue');
    expect(await colourAt(page, await onMap(page, 0, -80))).toBe('purple');
    // At zoom 18 the field is 373 pixels wide.
    expect(await colourAt(page, await onMap(page, 175, 40))).toBe('blue');
    expect(await colourAt(page, await onMap(page, 200, 40))).toBe('none');
    const [target, middle] = [await middleOf(page.locator('.marker-target')), await onMap(page)];
    expect(Math.hypot(target.x - middle.x, target.y - middle.y)).toBeLessThan(3);
    await review(page, `selected-${provider}`);

    await button(page, 'Zoom out').click();
    await expect.poll(async () => colourAt(page, await onMap(page, 110, 40))).toBe('none');
    const beside = await onMap(page, 250, 0);
    await page.mouse.click(beside.x, beside.y);
    await page.waitForURL('**/territory');
    await expect.poll(() => page.locator('.marker-target').count()).toBe(0);

    await page.context().setGeolocation({ latitude: INSIDE.lat, longitude: INSIDE.lng });
    await button(page, 'Go to my position').click();
    await shows(page.locator('.map'), '<img src=x>');
    expect(await page.locator('.marker img').count()).toBe(0);
    const inside = await onMap(page, 0, 50);
    await page.mouse.click(inside.x, inside.y);
    await page.waitForURL(`**/territory/${id}`);
    await api.post('soilAreas/delete', { id });
  });

  test('an area with only a location is a circle of 100 m', async () => {
    const api = await app.as('sampler');
    const location = { lat: 20.4, lng: -101.3 };
    const { soilArea } = await api.post('soilAreas/create-point-area', {
      client: await app.farmId(),
      name: 'Well',
      location,
    });
    const page = await open(`/territory/${soilArea._id}`, DESKTOP, 'sampler');
    // 100 m is 179 pixels at zoom 18.
    await expect.poll(async () => colourAt(page, await onMap(page, 168, 0))).toBe('blue');
    expect(await colourAt(page, await onMap(page, 140, 140))).toBe('none');
  });

  test('corners are clicked in and moved by mouse or keys, and the size follows', async () => {
    const page = await open('/territory', DESKTOP);
    await startDrawingHere(page);
    for (const corner of [
      [-100, -100],
      [100, -100],
      [100, 100],
      [-100, 100],
    ]) {
      const { x, y } = await onMap(page, ...corner);
      await page.mouse.click(x, y);
    }
    await expect.poll(() => sizeShown(page)).toBeCloseTo(hectaresOf(200 * 200), 1);

    const from = await middleOf(button(page, 'Corner 3'));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 100, from.y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(() => sizeShown(page)).toBeCloseTo(hectaresOf(250 * 200), 1);
    for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowLeft'])
      await button(page, 'Corner 3').press(key);
    await expect.poll(() => sizeShown(page)).toBeCloseTo(hectaresOf(268 * 200), 1);

    await button(page, 'Continue').click();
    await page.getByLabel('Name of the area').fill(provider);
    await button(page, 'Save').click();
    await page.waitForURL('**/territory/*');
    const api = await app.as('neighbour');
    const { soilArea } = await api.get(`soilAreas/${page.url().split('/').pop()}`);
    expect(soilArea.polygon).toHaveLength(4);
    expect(soilArea.location.lat).toBeCloseTo(HERE.latitude, 3);
    expect(soilArea.areaSize).toBeCloseTo(hectaresOf(268 * 200), 1);
    await api.post('soilAreas/delete', { id: soilArea._id });
  });

  test('on a touch screen handles hide after a tap, and come back to be dragged', async () => {
    const page = await open('/territory');
    await startDrawingHere(page);
    for (const corner of [
      [-100, -100],
      [100, -100],
      [-100, 100],
    ]) {
      const { x, y } = await onMap(page, ...corner);
      await page.touchscreen.tap(x, y);
    }
    await expect.poll(() => page.locator('.marker-dot').count()).toBe(3);
    expect(await sizeShown(page)).toBeCloseTo(hectaresOf(100 * 200), 1);
    await review(page, `drawing-${provider}`);

    await button(page, 'Adjust corners').click();
    const from = await middleOf(button(page, 'Corner 3'));
    await dragByTouch(page, from, { x: from.x, y: from.y + 80 });
    await expect.poll(() => sizeShown(page)).toBeCloseTo(hectaresOf(100 * 280), 1);
    await button(page, 'Clear').click();
    await expect.poll(() => page.locator('.marker-corner').count()).toBe(0);
  });
});

test('a drag shows the fields that it uncovers before it is let go', async () => {
  const api = await app.as('sampler');
  const { soilArea } = await api.post('soilAreas/create-point-area', {
    client: await app.farmId(),
    name: 'Spring',
    location: { lat: 20.3, lng: -101.4 },
  });
  const page = await app.visitAs('sampler', `/territory/${soilArea._id}`, DESKTOP);
  const [left, middle, right] = await Promise.all([-300, 0, 300].map((x) => onMap(page, x)));
  async function dragAndHold(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
  }
  await expect.poll(() => colourAt(page, middle)).toBe('blue');

  await dragAndHold(right, left);
  await expect.poll(() => colourAt(page, middle)).toBe('none');
  await page.mouse.up();
  await dragAndHold(left, right);
  await expect.poll(() => colourAt(page, middle)).toBe('blue');
});

test('a key that Google refuses falls back to Leaflet, and keeps the drawing', async () => {
  const page = await visitWithMap(app, 'neighbour', '/territory', { map: GOOGLE, ...DESKTOP });
  await button(page, 'Add area').click();
  const { x, y } = await onMap(page);
  await page.mouse.click(x, y);
  await page.evaluate(() => window.gm_authFailure());
  await shows(page, 'Google Maps is not available');
  await button(page.locator('.leaflet-container'), 'Corner 1').waitFor();
  expect(await page.locator('[data-fake-google]').count()).toBe(0);
});

test('when Google cannot be loaded, Leaflet is', async () => {
  const script = ';google.maps.importLibrary = () => Promise.reject(new Error("could not load"));';
  const page = await visitWithMap(app, 'neighbour', '/territory', { map: GOOGLE, script });
  await shows(page, 'Google Maps is not available');
  await page.locator('.leaflet-container').waitFor();
});

test('losing the signal swaps Google for the imagery that can be prepared', async () => {
  const page = await visitWithMap(app, 'neighbour', '/territory', { map: GOOGLE, ...DESKTOP });
  await page.locator('[data-fake-google]').waitFor();
  await page.route('**/api/**', (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await page.locator('.leaflet-container').waitFor();
  expect(await page.locator('[data-fake-google]').count()).toBe(0);
});

test.each([
  ['mapbox', 'Improve this map', 'https://www.mapbox.com/map-feedback/', 1],
  ['sentinel', 'https://s2maps.eu', 'https://s2maps.eu', 0],
])(
  'the credit of %s has the links and logo that its terms ask for',
  async (name, text, url, logos) => {
    const preset = tilesFrom({ EDAFO_TILES: name, EDAFO_TILES_KEY: 'key' });
    const tiles = { ...preset, url: `${app.url}/tiles/{z}/{x}/{y}.jpg` };
    const page = await visitWithMap(app, 'neighbour', '/territory', { map: { tiles } });
    expect(await page.getByRole('link', { name: text }).getAttribute('href')).toBe(url);
    const drawn = (images) => images.filter(({ naturalWidth }) => naturalWidth > 0).length;
    await expect.poll(() => page.locator('.map-credit img').evaluateAll(drawn)).toBe(logos);
    await review(page, `credit-${name}`);
  },
);

test('with no key, the map and the thumbnails show the imagery, with its credit', async () => {
  const tiles = {
    url: `${app.url}/tiles/{z}/{x}/{y}.jpg`,
    credit: '<b>Sky</b>',
    maxZoom: 14,
    storable: false,
  };
  const page = await visitWithMap(app, 'neighbour', '/api/health', { map: { tiles } });
  const body = await photo({ width: 256, height: 256, background: '#2a7a2a' }).jpeg().toBuffer();
  const zooms = new Set();
  await page.route('**/tiles/**', (route) => {
    zooms.add(Number(route.request().url().split('/').at(-3)));
    return route.fulfill({ body, contentType: 'image/jpeg' });
  });
  const areasAsked = new Promise((resolve) =>
    page.route('**/get-areas-by-client-pwa-paged', resolve, { times: 1 }),
  );
  await page.goto('/territory');
  // It opens while its areas load, but has no place to show until they come.
  await page.locator('.map[data-ready="false"] .leaflet-container').waitFor();
  expect(await page.locator('.leaflet-tile').count()).toBe(0);
  await (await areasAsked).continue();
  await shows(page, '<b>Sky</b>');
  expect(await page.getByText('Google').count()).toBe(0);
  await link(page, 'List of areas').click();
  const { x, y } = await page.locator('.area-card svg:has(image)').first().boundingBox();
  await expect.poll(() => colourAt(page, { x: x + 38, y: y + 2 })).toBe('green');
  await shows(page, '<b>Sky</b>');
  expect(Math.max(...zooms)).toBe(14);
  await review(page, 'area-list-imagery');
});
