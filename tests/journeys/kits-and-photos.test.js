import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { button, DESKTOP, review, shows, useApp } from '../support/browser';
import { prepare, scan } from '../support/device';
import { formWith, photo } from '../support/field-work';
import { pdfImages } from '../support/pdf';
import { realFiles } from '../support/real-files';

const app = useApp();
const [PHOTOS, QR_CODES] = [realFiles('photos'), realFiles('qr')];

test('a manager generates kits, prints labels that scan, hands them over and imports more', async () => {
  const page = await app.visitAs('general', '/kits');
  const dialog = page.getByRole('dialog');
  await button(page, 'Generate kits').click();
  await page.getByLabel('How many').fill('26');
  await button(dialog, 'Generate kits').click();
  await shows(page, '26 kits selected');

  const download = page.waitForEvent('download');
  await button(page, 'Print labels').click();
  const sheets = await pdfImages(readFileSync(await (await download).path()));
  const scanned = [await scan(page, sheets[0]), await scan(page, sheets[1])];
  expect(scanned.map((codes) => codes.length)).toEqual([24, 2]);

  await button(page, 'Hand over').click();
  await dialog.getByRole('combobox').fill('mezq');
  await dialog.getByRole('option', { name: 'Rancho Los Mezquites' }).click();
  await button(dialog, 'Hand over').click();
  await shows(page, '26 kits changed hands');
  const search = scanned[1][0].slice(0, 9);
  const { containers } = await (await app.as('owner')).post('containers/codes', { search });
  expect(containers.map(({ code }) => code)).toEqual(scanned.flat().sort());

  await button(page, 'Import').click();
  const buffer = Buffer.from('code;box\r\n00000000000017;1\r\n1,23E+13;1\r\n');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'kits.csv', mimeType: 'text/csv', buffer });
  await shows(dialog, 'Row 3: a spreadsheet shortened the code to 1,23E+13');
  expect(await button(dialog, 'Import').isDisabled()).toBe(true);
  await review(page, 'kit-import');
  await page.getByLabel('Kit codes').fill('00000000000017\n00000000000025');
  await button(dialog, 'Import').click();
  await shows(page, '2 kits added');

  await page.getByLabel('Search by code').fill('00000000000');
  await expect.poll(() => page.getByRole('checkbox').count()).toBe(2);
  await button(page, 'Select many').click();
  await page.getByLabel('How many').fill('1');
  await button(dialog, 'Select').click();
  await shows(page, '1 kit selected');
  await review(page, 'kits');
  await button(page, 'Void').click();
  await page.getByLabel('Reason').fill('Torn label');
  await button(dialog, 'Void').click();
  await page.getByRole('tab', { name: 'Void' }).click();
  await shows(page, 'Torn label');
  await shows(page, '0000 0000 000 017');
});

test.skipIf(QR_CODES.length === 0)('the scanner reads real photos of QR codes', async () => {
  const page = await app.visit('/login');
  for (const { name, path, text } of QR_CODES) {
    expect.soft(await scan(page, readFileSync(path)), name).toEqual([text]);
  }
});

/** How far two pictures differ, in grey levels, when both are made tiny. */
async function difference(...images) {
  const tiny = (image) => image.resize(8, 8, { fit: 'fill' }).greyscale().raw().toBuffer();
  const [ours, theirs] = await Promise.all(images.map(tiny));
  return ours.reduce((sum, level, at) => sum + Math.abs(level - theirs[at]), 0) / ours.length;
}

test.each(['webp', 'png', 'jpeg'])(
  'a %s photo comes out upright in each orientation',
  async (format) => {
    const page = await app.visit('/login');
    const corner = {
      input: await photo({ width: 32, height: 16, background: '#fff' }).png().toBuffer(),
      left: 0,
      top: 0,
    };
    for (let orientation = 1; orientation <= 8; orientation++) {
      const image = photo({ background: '#000' }).composite([corner]).withMetadata({ orientation });
      const bytes = await image.toFormat(format).toBuffer();
      const { jpeg } = await prepare(page, bytes);
      const upright = await sharp(bytes).rotate().png().toBuffer();
      expect((await sharp(jpeg).metadata()).width, `${orientation}`).toBe(
        orientation > 4 ? 48 : 64,
      );
      expect(await difference(sharp(jpeg), sharp(upright)), `${orientation}`).toBeLessThan(6);
    }
  },
);

test.skipIf(PHOTOS.length === 0)(
  'real photos give their place and time, and come out upright',
  async () => {
    const page = await app.visit('/login', { timezoneId: 'UTC' });
    for (const real of PHOTOS) {
      const { name, path, DateTimeOriginal: taken, OffsetTimeOriginal: zone } = real;
      const { location, date, jpeg } = await prepare(page, readFileSync(path));
      const place = () => ({ lat: expect.closeTo(real.lat, 5), lng: expect.closeTo(real.lng, 5) });
      expect.soft(location, name).toEqual(real.gps === 'present' ? place() : null);
      const local = taken?.replace(/^(\d+):(\d+):(\d+) /, '$1-$2-$3T');
      expect.soft(date, name).toBe(local ? new Date(local + (zone ?? 'Z')).toISOString() : null);

      const { format, width, height, exif } = await sharp(jpeg).metadata();
      const upright = [real.upright_width, real.upright_height];
      expect.soft({ format, exif }, name).toEqual({ format: 'jpeg', exif: undefined });
      expect
        .soft(Math.max(width, height), name)
        .toBeCloseTo(Math.min(800, Math.max(...upright)), -0.5);
      expect.soft(Math.max(width, height), name).toBeLessThanOrEqual(800);
      const shapes = [upright, real.also_acceptable_size ?? upright].map(([w, h]) => w / h);
      expect.soft(shapes, name).toContainEqual(expect.closeTo(width / height, 1));
      if (real.type !== 'HEIC') {
        expect
          .soft(await difference(sharp(jpeg), sharp(path, { failOn: 'none' }).rotate()), name)
          .toBeLessThan(8);
      }
    }
  },
  300_000,
);

test('a photo that is opened by itself is centred, with nothing blocked', async () => {
  const form = formWith(await photo().jpeg().toBuffer());
  const { url } = await (await app.as('sampler')).post('samples/upload-image', form);
  const page = await app.visit(url, DESKTOP);
  const { x, width } = await page.locator('img').boundingBox();
  expect(x + width / 2).toBe(DESKTOP.viewport.width / 2);
});
