import { expect, test } from 'vitest';
import { button, DESKTOP, link, review, shows, tapMap, useApp } from '../support/browser';
import { CYCLE, finishedSample, plantedArea } from '../support/field-work';
import { colourAt, onMap } from '../support/maps';

const app = useApp();

const field = async (name) => plantedArea(await app.as('owner'), await app.farmId(), name);
const stored = async ({ _id }) => (await (await app.as('owner')).get(`soilAreas/${_id}`)).soilArea;

async function choose(page, action) {
  await button(page, 'More actions').click();
  await button(page.getByRole('dialog'), action).click();
}

test('an area is renamed, redrawn and deleted', async () => {
  const area = await field('Old name');
  const page = await app.visitAs('owner', `/territory/${area._id}`);
  await shows(page, 'Sampling not started');
  await shows(page, /^\d[\d,]* days$/);
  const directions = await link(page, 'Directions in a maps app').getAttribute('href');
  expect(new URL(directions).searchParams.get('destination')).toBe('21.051,-101.599');

  await choose(page, 'Rename');
  await page.getByLabel('Name of the area').fill('  ');
  await button(page, 'Save').click();
  await shows(page, 'Field required');
  await page.getByLabel('Name of the area').fill('New name');
  await page.route('**/soilAreas/rename', (route) => route.abort(), { times: 1 });
  await button(page, 'Save').click();
  await shows(page, 'Saved on this device');
  await page.getByRole('heading', { name: 'New name' }).waitFor();
  await expect.poll(async () => (await stored(area)).name).toBe('New name');

  await choose(page, 'Redraw');
  await expect.poll(async () => colourAt(page, await onMap(page, 0, 60))).toBe('red');
  await tapMap(page, [0.3, 0.3], [0.7, 0.3], [0.5, 0.7]);
  await review(page, 'redraw');
  await link(page, 'List of areas').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Cancel').click();
  await button(page, 'Keep drawing').click();
  await button(page, 'Redraw').click();
  await shows(page, 'Area redrawn');
  expect((await stored(area)).polygon).toHaveLength(3);

  await choose(page, 'Delete');
  await button(page, 'Delete area').click();
  await shows(page, 'Area deleted');
  await page.waitForURL('**/territory');
  await shows(page.getByRole('list', { name: 'Colours on the map' }), 'No result');
  await review(page, 'browse');
  expect(await (await app.as('owner')).refusal(`soilAreas/${area._id}`)).toBe('404 not_found');
});

test('an area with samples is archived instead, found in the list and restored', async () => {
  const area = await field('Ñandú, the long field beyond the second canal');
  await finishedSample(app, { area });
  const page = await app.visitAs('owner', `/territory/${area._id}`);
  await choose(page, 'Delete');
  await button(page, 'Delete area').click();
  await shows(page, 'An area with samples cannot be deleted');
  await review(page, 'archive');
  await button(page, 'Archive').click();
  await shows(page, 'Area archived');

  await link(page, 'List of areas').click();
  await page.waitForURL('**/areasList');
  await shows(page, '0 Ha');
  await review(page, 'area-list');
  await page.getByRole('searchbox').fill('NANDU');
  await shows(page, 'Nothing matches your search');
  await page.getByRole('tab', { name: 'Archived' }).click();
  await shows(page, 'Strawberry · 4.62 Ha');
  await page.getByRole('button', { name: /^Ñandú, the long field beyond the/ }).click();
  await button(page, 'Restore area').click();
  await button(page, 'Take sample').waitFor();
  expect((await stored(area)).archived).toBe(false);
});

test('one tap is saved as an area that has only a location', async () => {
  const page = await app.visitAs('owner', '/territory', DESKTOP);
  await button(page, 'Add area').click();
  await tapMap(page, [0.1, 0.5]);
  await button(page, 'Save as a point').click();
  await page.getByLabel('Name of the area').fill('Spring');
  await button(page, 'Save').click();
  await page.waitForURL('**/territory/*');
  expect(await stored({ _id: page.url().split('/').pop() })).toMatchObject({
    name: 'Spring',
    polygon: [],
  });
});

test('a farm user reads an area and its records, and changes nothing', async () => {
  const area = await field('Read only');
  const page = await app.visitAs('worker', '/territory', DESKTOP);
  await page.getByRole('searchbox').fill('read on');
  expect(await button(page, 'Add area').count()).toBe(0);
  await page.getByRole('button', { name: /Read only/ }).click();
  const panel = page.locator('.territory-panel');
  await link(panel, 'Samples').waitFor();
  expect(
    await panel.getByRole('link').evaluateAll((links) => links.map((a) => a.pathname)),
  ).toEqual(['samples', 'result-list', 'logbook', 'area'].map((path) => `/${path}/${area._id}`));
  expect(await panel.getByRole('button').count()).toBe(1);
  await page.goto(`/agronomic-management/${area._id}`);
  await shows(page, 'Page not found');
});

test.each(['America/Los_Angeles', 'Pacific/Tongatapu'])(
  'an ended cycle gives way to a new one with every field, in %s',
  async (timezoneId) => {
    const area = await field(timezoneId);
    const ended = { ...CYCLE, cropCycle: 'corn', startDate: '2020/03/01', endDate: '2020/09/30' };
    const cropCycleId = area.cropCycles[0]._id;
    await (
      await app.as('owner')
    ).post('crops/update-crop-cycle', { ...ended, area: area._id, cropCycleId });

    const page = await app.visitAs('owner', `/agronomic-management/${area._id}`, { timezoneId });
    await shows(page, /ended on 30 Sept? 2020/);
    await button(page, 'Yes, start a new one').click();
    await button(page, 'Save').click();
    await expect.poll(() => page.getByText('Field required').count()).toBe(3);

    await page.getByRole('combobox', { name: 'Crop', exact: true }).fill('abacate');
    await page.getByRole('option', { name: 'Avocado' }).click();
    await page.getByLabel(/^Variety/).fill('Hass');
    await page.getByLabel('Planting date').fill('2021-01-01');
    await page.getByLabel('Harvest date').fill('2099-12-31');
    await page.getByLabel('Irrigation').selectOption('Flood');
    await page.getByLabel('Shade').selectOption('Greenhouse');
    await page.getByLabel('Propagation').selectOption('Grafted');
    await page.getByLabel('Yield').fill('1,5');
    await page.getByLabel('What would make').fill('Big fruit');
    for (const name of ['None', 'Other practice', 'Algae', 'Weed control', 'Salinity'])
      await page.getByRole('checkbox', { name, exact: true }).check();
    await page.getByLabel('Describe the other practice').fill('Mulch');
    await page.getByLabel('Algae: description').fill('Kelp');
    await page.getByLabel('Weed control: description').fill('Unticked again');
    await page.getByRole('checkbox', { name: 'Weed control' }).uncheck();
    await page.getByLabel('Describe the worst problem').fill('White crust');
    await tapMap(page, [0.35, 0.35], [0.65, 0.35]);
    await button(page, 'Save').click();
    await shows(page.locator('.field-error'), 'Tap at least 3 corners');
    await tapMap(page, [0.5, 0.65]);
    await review(page, 'crop-cycle-whole');
    await button(page, 'Back').click();
    await button(page, 'Keep editing').click();
    await button(page, 'Save').click();
    await shows(page, 'Avocado, Hass');

    const [earlier, current] = (await stored(area)).cropCycles;
    expect(earlier).toMatchObject({ _id: cropCycleId, crop: { cropName: 'corn' } });
    expect(current).toMatchObject({
      plantDate: '2021-01-01',
      harvestDate: '2099-12-31',
      irrigationSystem: 'wheeled',
    });
    expect(current.crop).toMatchObject({
      lastCrop: 'corn',
      isGraft: true,
      shadowMesh: 'Greenhouse',
      tonnageYield: 1.5,
      tonnageYieldUnits: 'HECTARE',
      descriptionCropSuccess: 'Big fruit',
      descriptionIssue: 'White crust',
      agriculturalManagementPractices: ['OTHER'],
      descriptionOtherAgriculturalManagementPractice: 'Mulch',
      detectedIssues: { salinity: true },
    });
    expect(current.crop.inputsOnCrop).toEqual({ inputAlgae: true, inputAlgaeDescription: 'Kelp' });
    expect(current.crop.issueArea).toHaveLength(3);
  },
);

test('sterile land needs no crop, and keeps its history', async () => {
  const area = await field('Bare');
  const page = await app.visitAs('owner', `/agronomic-management/${area._id}`);
  await page.getByLabel(/^Variety/).fill('Albion');
  await page.getByRole('radio', { name: 'Sterile land' }).check();
  await page.getByRole('radio', { name: /^Crop/ }).check();
  await button(page, 'Save').click();
  await link(page, 'Management').click();
  expect((await stored(area)).cropCycles).toMatchObject([{ crop: { variety: 'Albion' } }]);

  await page.getByRole('radio', { name: 'Sterile land' }).check();
  await shows(page.getByRole('region', { name: 'Earlier cycles' }), 'Strawberry');
  expect(await page.getByLabel('Planting date').count()).toBe(0);
  await button(page, 'Save').click();
  await button(page, 'Take sample').click();
  await page.waitForURL(`**/sampling-end/${area._id}`);
});
