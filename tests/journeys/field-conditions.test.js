import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contains } from '../../src/domain/geometry/boundary';
import { button, draftsStored, link, review, shows, tapMap, useApp } from '../support/browser';
import { CYCLE, finishedSample, INSIDE, plantedArea } from '../support/field-work';

const app = useApp();

const field = async (name) => plantedArea(await app.as('sampler'), await app.farmId(), name);
const stored = async ({ _id }) =>
  (await (await app.as('sampler')).get(`soilAreas/${_id}`)).soilArea;

test('a coordinator plans and assigns an area, and its sampler finds it', async () => {
  const [area, other] = [await field('Planned'), await field('Planned too')];
  const page = await app.visitAs('coordinator', `/territory/${area._id}`);
  await button(page, 'Plan points').click();
  await page.getByRole('textbox', { name: 'Points' }).fill('4');
  await page.getByRole('radio', { name: 'Grid' }).check();
  await button(page, 'Point 2').click();
  await button(page, 'Remove the chosen point').click();
  await tapMap(page.getByRole('dialog'), [0.5, 0.5], [0.02, 0.6]);
  await shows(page, 'Tap inside the area');
  await button(page, 'Save as draft').click();
  await shows(page, 'Planning points');
  const { targetLocations } = await stored(area);
  expect(targetLocations.map((point) => contains(area, point))).toEqual([true, true, true, true]);
  expect(targetLocations[3].lat).toBeCloseTo(INSIDE.lat, 4);

  await button(page, 'More actions').click();
  await button(page, 'Assign to a sampler').click();
  const { userId } = (await app.as('sampler')).user;
  await page.getByRole('combobox', { name: 'Sampler' }).selectOption(userId);
  await page.getByRole('checkbox', { name: 'Planned too' }).check();
  await review(page, 'assign');
  await button(page, 'Assign 2 areas').click();
  await shows(page, '2 areas assigned');
  expect((await stored(other)).assignedTo).toBe(userId);

  const theirs = await app.visitAs('sampler', '/notifications');
  await shows(theirs, 'Sampling was assigned to you (2 areas, Rancho Los Mezquites).');
  await review(theirs, 'assigned');
  await link(theirs, 'New assignment').first().click();
  await shows(theirs, '4 planned points');
  await review(theirs, 'my-areas');
  await link(theirs, 'Planned').click();
  await shows(theirs, 'Assigned to you');
  await button(theirs, 'Close').click();
  const mine = theirs.getByRole('button', { name: /^Show only my \d+ areas/ });
  const [count] = /\d+/.exec(await mine.textContent());
  await mine.click();
  await theirs.getByRole('heading', { name: `${count} areas`, exact: true }).waitFor();
  await button(theirs, 'More actions').click();
  await button(theirs, `Export areas as KML (only my ${count})`).waitFor();
  await review(theirs, 'export-own');
  const all = theirs.getByRole('button', { name: /GeoJSON \(all/ });
  const total = Number(/\d+/.exec(await all.textContent()));
  const [download] = await Promise.all([theirs.waitForEvent('download'), all.click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).features).toHaveLength(total);
  expect(total).toBeGreaterThan(Number(count));
});

test('guidance keeps the screen awake, and says what to do with no position or a poor one', async () => {
  const area = await field('Guided');
  await (
    await app.as('sampler')
  ).post('soilAreas/set-targets', { id: area._id, targetLocations: [INSIDE] });
  const page = await app.visitAs('sampler', `/sampling-end/${area._id}`, { permissions: [] });
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      { release: async () => window.locks-- }
    );
  });
  await button(page, 'Walk the 1 planned point').click();
  await shows(page, 'Location is blocked');
  expect(await button(page, 'Record subsample here').isDisabled()).toBe(true);
  expect(await page.evaluate('locks')).toBe(1);
  await button(page, 'Close').click();
  await expect.poll(() => page.evaluate('locks')).toBe(0);

  await page.context().grantPermissions(['geolocation']);
  await page
    .context()
    .setGeolocation({ latitude: INSIDE.lat, longitude: INSIDE.lng, accuracy: 45 });
  await button(page, 'Walk the 1 planned point').click();
  await shows(page, 'To point 1 of 1');
  await shows(page, 'The position is poor');
  await page.emulateMedia({ colorScheme: 'dark' });
  await review(page, 'guidance-poor-dark');
  await button(page, 'Record subsample here').click();
  await review(page, 'guidance-poor-question');
  await button(page, 'Do not use it').click();
  await shows(page, '0 subsamples recorded');
  await button(page, 'Record subsample here').click();
  await button(page, 'Use it anyway').click();
  await shows(page, 'Every planned point is done');
  await button(page, 'Close').click();
  await shows(page, '±45 m');
  await shows(page, 'Poor position');
});

test('leaving while a draft is being written asks first', async () => {
  const area = await field('Slow');
  const page = await app.visitAs('sampler', `/sampling-end/${area._id}`);
  await page.getByLabel('Description').fill('First words');
  await draftsStored(page);

  // A transaction that never ends holds up the draft's next write.
  await page.evaluate(async () => {
    const request = indexedDB.open(`edafo-drafts-${JSON.parse(localStorage.user).userId}`);
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const store = request.result.transaction('drafts', 'readwrite').objectStore('drafts');
    const spin = () => window.letGo || (store.count().onsuccess = spin);
    spin();
  });
  await page.getByLabel('Description').pressSequentially('!');
  await shows(page, 'Saving draft');
  const question = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe('beforeunload');
  await (await question).dismiss();
  await page.evaluate('letGo = true');
  await draftsStored(page);
  await page.reload();
  expect(await page.getByLabel('Description').inputValue()).toMatch(/First words!|!First words/);
});

test("a clash with a colleague's edit of a crop cycle is shown and settled", async () => {
  const area = await field('Shared');
  const page = await app.visitAs('sampler', `/agronomic-management/${area._id}`);
  await page.getByLabel(/^Variety/).fill('Albion');
  await page.route('**/api/**', (route) => route.abort());
  await button(page, 'Save').click();
  await link(page, '1 unsent item').waitFor();
  const theirs = {
    ...CYCLE,
    area: area._id,
    cropCycleId: area.cropCycles[0]._id,
    variety: 'Festival',
    irrigation: 'drip',
  };
  await (await app.as('owner')).post('crops/update-crop-cycle', theirs);

  await page.unrouteAll();
  await link(page, '1 unsent item, 1 refused').waitFor();
  await page.goto('/sync');
  await button(page, 'Compare the changes').click();
  await shows(page, 'Strawberry, Festival');
  await review(page, 'clash');
  await button(page, 'Keep mine').click();
  await shows(page, 'Everything has been sent');
  expect((await stored(area)).cropCycles).toMatchObject([
    { irrigationSystem: 'drip', crop: { variety: 'Albion' } },
  ]);
});

test('a drawing and a half-filled registration outlast a reload, until they are given up', async () => {
  const page = await app.visitAs('owner', '/territory');
  page.on('dialog', (question) => question.accept());
  await button(page, 'Add area').click();
  await tapMap(page, [0.3, 0.3], [0.7, 0.3], [0.5, 0.7]);
  const size = await page.locator('.territory-panel strong').textContent();
  // The drawing has no status to wait on, and the review gives its few bytes time to be stored.
  await review(page, 'drawing-with-walk');
  await page.reload();
  await button(page, 'Add area').click();
  await shows(page, size);
  await button(page, 'Cancel').click();
  await button(page, 'Discard').click();
  await button(page, 'Add area').click();
  await shows(page, 'Tap at least 3 corners');

  await page.goto('/samples-not-geo');
  await page.getByRole('radio', { name: 'Compost' }).check();
  await page.getByLabel('Name of the sample').fill('North heap');
  await draftsStored(page);
  await page.reload();
  expect(await page.getByLabel('Name of the sample').inputValue()).toBe('North heap');
});

test('closing a changed plan asks first, and keeps it unless it is given up', async () => {
  const area = await plantedArea(await app.as('sampler'), await app.farmId(), 'Second thoughts');
  const page = await app.visitAs('sampler', `/territory/${area._id}`);
  await button(page, 'Plan points').click();
  const plan = page.getByRole('dialog').first();
  await tapMap(plan, [0.5, 0.5]);
  await button(plan, 'Close').click();
  await shows(page, 'Discard the changes to this plan?');
  await review(page, 'plan-discard');
  await button(page, 'Keep editing').click();
  expect(await button(plan, 'Clear').isEnabled()).toBe(true);
  await button(plan, 'Close').click();
  await button(page, 'Discard changes').click();
  await plan.waitFor({ state: 'detached' });
  await button(page, 'Plan points').click();
  expect(await button(plan, 'Clear').isDisabled()).toBe(true);
});

test('a plan returns to where the last sample was really taken, with no signal too', async () => {
  const area = await field('Monitored');
  const taken = [INSIDE, { lat: 21.0505, lng: -101.5995 }, { lat: 21.0515, lng: -101.5985 }];
  await finishedSample(app, { area, subsamples: [...taken, { lat: 21.06, lng: -101.599 }] });
  const page = await app.visitAs('sampler', `/territory/${area._id}`);
  await button(page, 'Plan points').click();
  await button(page, 'As last sampled').waitFor();
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await button(page, 'Plan points').click();
  await page.getByRole('radio', { name: 'Random' }).check();
  await button(page, 'As last sampled').click();
  await shows(page, '3 points.');
  expect(await page.getByRole('textbox', { name: 'Points' }).inputValue()).toBe('3');
  await review(page, 'plan-as-last');
  await page.unrouteAll();
  await button(page, 'Use this plan').click();
  await expect.poll(async () => (await stored(area)).targetLocations).toEqual(taken);
});
