import { expect, test } from 'vitest';
import { photo, plantedArea, unusedKit } from '../support/field-work';
import { qrPicture } from '../support/qr';
import { DESKTOP } from './support/page';
import { appSite } from './support/sites';
import { BEFORE_IOS_16_4 } from './support/watch';

const MAP_SPOTS = [
  [0.45, 0.45],
  [0.58, 0.58],
];

export function fieldWorkSuite({ demo, engine, page, asOldest }) {
  async function fieldAndKit(name) {
    const sampler = await demo.as('sampler');
    const area = await plantedArea(sampler, await demo.farmId(), `${name} ${engine}`);
    return { sampler, area, kit: await unusedKit(sampler, area.client) };
  }

  async function describeSample() {
    // As a phone's camera writes an upright photo: on its side, with a note to turn it.
    const upright = photo({ width: 2000, height: 1500 }).withMetadata({ orientation: 6 });
    for (const [index, spot] of MAP_SPOTS.entries()) {
      await page.tapMap(...spot);
      const bytes = await upright.jpeg().toBuffer();
      await page.pick(`Take a photo of point ${index + 1}`, 'core.jpg', bytes);
      await page.pictureWidth(`Photo of point ${index + 1}`);
    }
    await page.press('Initial');
    await page.choose('Phenological stage', 'Bloom');
    await page.choose('Package', 'Berries');
  }

  async function measureAndPublish(kit) {
    await page.fill('Kit code', kit);
    await page.enter('Kit code');
    await page.shows('received under folio');
    const [receipt, folio] = /.*received under folio (\d{7}).*/.exec(await page.text());
    await page.review('lab-queue');
    await page.press(receipt);
    await page.fill('Value', '7,6', 'pH');
    await page.fill('Value', '0,8', 'Organic matter');
    await page.fill('Concentration', '4.2e5', 'Fusarium oxysporum');
    await page.press('Mark the rest as not detected');
    await page.fill('Comment for the grower', 'Wet on arrival');
    await page.draftHolds('Wet on arrival');
    await page.reload();
    await page.shows('Your unsaved changes are back');
    await page.review('worksheet');
    await page.press('Review and publish');
    await page.press('Publish');
    await page.shows('Measurement published');
    return folio;
  }

  test('a sample goes from the field to a result that the grower reads', async () => {
    const { area, kit } = await fieldAndKit('Main job');
    const site = await appSite(demo.url);
    await page.open(`${site.url}/login?next=/sampling-end/${area._id}`);
    await page.fill('Email', 'sampler@demo.example');
    await page.fill('Password', 'edafo-demo');
    await page.review('sign-in');
    await page.press('Log in');
    await describeSample();
    await page.press('Scan QR');
    await page.pick(
      'Use a photo of the code',
      'kit.png',
      await (await qrPicture(kit)).png().toBuffer(),
    );
    await expect.poll(async () => (await page.valueOf('Kit code')).replaceAll(' ', '')).toBe(kit);
    await page.review('sampling');
    await page.press('Finish sampling');
    await page.shows('Sample successfully registered');

    await page.openAs(await demo.as('lab'), site, '/', DESKTOP);
    const folio = await measureAndPublish(kit);

    await page.openAs(await demo.as('owner'), site, '/territory');
    await page.has('.map[data-ready="true"]');
    await page.review('territory');
    await page.press('Menu');
    await page.press('Results');
    await page.shows(`Folio ${folio}`);
    await page.review('folios');
    await page.press(`Folio ${folio}`);
    for (const text of [
      area.name,
      'A threat is at a high level',
      '4.2 × 10⁵ copies/g',
      'Alkaline',
      '0.8 %',
    ])
      await page.shows(text);
    await page.review('result');
    expect(await page.pictureWidth('Photo of point 2')).toBe(600);
  });

  test('a sample with photos outlasts reloads with no server, and is then sent once', async () => {
    const { sampler, area, kit } = await fieldAndKit('Offline');
    const site = await appSite(demo.url, { ...asOldest, installable: true });
    await page.openAs(sampler, site, '/field');
    await page.press('Prepare for the field', 'Rancho Los Mezquites');
    await page.shows('Rancho Los Mezquites is on this device');
    await page.shows('its three languages and the scanner');
    await page.review('prepare');

    site.isDown = true;
    await page.open(`${site.url}/sampling-end/${area._id}`);
    await describeSample();
    await page.has('.draft-status[data-status="saved"]');
    await page.reload();
    expect(await page.pictureWidth('Photo of point 2')).toBe(600);
    await page.fill('Kit code', kit);
    await page.press('Finish sampling');
    await page.shows('Waiting to be sent');
    await page.open(`${site.url}/sync`);
    await page.shows(area.name);
    await page.review('unsent');

    site.removed = BEFORE_IOS_16_4;
    await page.reload();
    await page.shows('This browser is too old');
    site.removed = asOldest.removed;

    site.isDown = false;
    await page.reload();
    await page.shows('Everything has been sent');
    const search = { client: area.client, search: area.name };
    const { samples } = await sampler.post('samples/get-samples-by-status', search);
    const withPhoto = { subSamplePhoto: expect.stringContaining('/files/') };
    expect(samples).toMatchObject([
      { container: { code: kit }, subSamples: [withPhoto, withPhoto] },
    ]);
  });
}
