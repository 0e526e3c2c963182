import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, DESKTOP, link, review, shows, useApp } from '../support/browser';
import { plantedArea, publishedSample } from '../support/field-work';
import { useMailbox } from '../support/mailbox';

const app = useApp(useMailbox().settings);

const rowOf = (page, name) => page.locator('.attention-row').filter({ hasText: name });

test('an advisor goes from the attention table to advice that the grower reads in Spanish', async () => {
  const area = await plantedArea(await app.as('sampler'), await app.farmId(), 'El Mirasol');
  const threats = (concentration) => ({
    microbiological: { threats: [{ name: 'Fusarium oxysporum', concentration }] },
  });
  const earlier = new Date(Date.now() - 60 * 86_400_000).toISOString();
  await publishedSample(app, { area, depth: 20, dateTaken: earlier, measurement: threats(8400) });
  await publishedSample(app, { area, depth: 20, measurement: threats(420_000) });

  const desk = await app.visitAs('advisor', '/', DESKTOP);
  await shows(desk, /\d+ to do/);
  await review(desk, 'clients-attention');
  await desk.getByRole('navigation').getByRole('link').first().click();
  await rowOf(desk, 'El Mirasol').waitFor();
  await review(desk, 'attention');
  await desk.getByRole('button', { name: 'High, no advice' }).click();
  await desk.getByLabel('Crop').selectOption('strawberry');
  await desk.reload();
  expect(new URL(desk.url()).search).toBe('?view=unadvised&crop=strawberry');
  expect(await rowOf(desk, 'El Mirasol').innerText()).toMatch(/Fusarium wilt.*High.*Rising/s);

  await link(rowOf(desk, 'El Mirasol'), 'Write advice').click();
  await button(desk, 'Write advice').click();
  await button(desk, 'Wilt: contain it').click();
  expect(await desk.getByLabel('Your advice').inputValue()).toContain('Walk the field');
  await review(desk, 'advice-dialog');
  const words =
    'Marca las plantas marchitas y trabaja esta tabla al final. Paso el jueves a revisarla.';
  await desk.getByLabel('Your advice').fill(words);
  await desk.getByLabel('Save it as a reusable text').check();
  await button(desk, 'Sign and send').click();
  await button(desk, 'Add advice').waitFor();
  await review(desk, 'result-staff');

  await link(desk, 'Propose treatment').click();
  await shows(desk, 'El Mirasol');
  expect(await desk.getByRole('textbox').first().inputValue()).toBe('Fusarium wilt, El Mirasol');
  await review(desk, 'proposal-from-result');
  await desk.goto('/attention?view=unadvised&crop=strawberry');
  await desk.locator('.attention-row').first().waitFor();
  expect(await rowOf(desk, 'El Mirasol').count()).toBe(0);
  await link(desk, 'Advice texts').click();
  await shows(desk, 'Fusarium wilt, Strawberry');
  await review(desk, 'advice-texts');

  const phone = await app.visitAs('owner', '/notifications', { locale: 'es-MX' });
  await link(phone, 'Tienes una recomendación nueva').first().click();
  await shows(phone, words);
  await shows(phone, /de las áreas comparables/);
  expect(await phone.locator('.verdict').innerText()).toMatch(/nivel alto\s+Marchitez/);
  expect(await link(phone, 'Llamar a Demo Advisor').getAttribute('href')).toBe('tel:4775550100');
  await review(phone, 'result-grower');
  await button(phone, 'Pedir otra muestra').click();
  await shows(phone, /Se pidió otra muestra/);
  await desk.goto('/attention?view=asked');
  expect(await rowOf(desk, 'El Mirasol').innerText()).toContain('Asks for a sample');
});

test('the outbreak is found on the map, and was not there a year ago', async () => {
  const page = await app.visitAs('manager', '/attention', DESKTOP);
  const legend = page.getByRole('list', { name: 'Colours on the map' });
  await button(page, 'Map').click();
  const pins = page.getByRole('button', { name: /^High: \d+$/ });
  await pins.first().waitFor();
  await review(page, 'attention-map');
  await pins.first().click();
  await page.locator('.marker-label.alarming, .marker-sign.alarming').first().waitFor();
  await review(page, 'attention-map-near');

  await page.goto('/attention?show=map&test=Fusarium+oxysporum');
  await shows(legend, 'High');
  await page.getByRole('button', { name: /^Colour:/ }).click();
  await page
    .getByLabel('As it stood on')
    .fill(new Date(Date.now() - 365 * 86_400_000).toISOString().slice(0, 10));
  await review(page, 'layer-dialog');
  await button(page, 'Show on the map').click();
  await expect.poll(() => legend.innerText()).not.toContain('High');
});

test("a grower's map starts on the threats, and a sampler's on the work", async () => {
  const page = await app.visitAs('owner', '/territory');
  const legend = page.getByRole('list', { name: 'Colours on the map' });
  await shows(legend, 'High');
  await shows(legend, 'No result');
  await review(page, 'territory-threat');
  await button(page, 'Colour: Worst threat').click();
  await page.getByLabel('Or by one test').selectOption('p');
  await button(page, 'Show on the map').click();
  await shows(legend, 'In range');
  await review(page, 'territory-phosphorus');

  await link(page, 'List of areas').click();
  await shows(page, /: High$/);
  await review(page, 'area-cards');
  await button(page, 'El Pozo').click();
  await shows(page.locator('.result-line'), /: High$/);
  await review(page, 'area-panel');
  await link(page, 'Profile').first().click();
  await shows(page, 'Treatment under way');
  await review(page, 'profile-advice');
  await page.goto('/analysis-list');
  await shows(page, 'A threat is at a high level');
  await review(page, 'folio-cards');

  const field = await app.visitAs('sampler', `/territory?clientId=${await app.farmId()}`);
  await button(field, 'Colour: Sampling status').waitFor();
});

test('the filtered table is exported, and an empty filter says so', async () => {
  const page = await app.visitAs('general', '/attention?view=rejected&test=zn', DESKTOP);
  await shows(page, 'No area in this view matches the filters');
  await button(page, 'Export').click();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: /^CSV/ }).click();
  const lines = readFileSync(await (await saved).path(), 'utf8')
    .trim()
    .split('\r\n');
  expect(new Set(lines.map((line) => line.split(',')[9]))).toEqual(new Set(['test', 'zn']));

  await button(page, 'Make an address').click();
  const address = await page.locator('pre').innerText();
  expect((await (await fetch(address)).text()).trim().split('\r\n')).toHaveLength(lines.length);
  await page.getByLabel('From').fill('2099-01-01');
  await page.getByRole('button', { name: /^Excel/ }).click();
  await shows(page, 'No value matches');
  await review(page, 'export');
});

test('advice on imported history is written on the profile, and can be withdrawn', async () => {
  const page = await app.visitAs('advisor', '/attention?view=unadvised', DESKTOP);
  const row = rowOf(page, 'El Capulín').filter({ hasText: 'Riberas del Turbio' });
  expect(await row.innerText()).toContain('Imported');
  await link(row, 'Write advice').click();
  await button(page, 'Write advice').click();
  await page.getByLabel('Your advice').fill('Work this field last.');
  await button(page, 'Sign and send').click();
  await button(page, 'Add advice').waitFor();
  const profile = page.url();

  await page.goto('/attention?view=high');
  await link(row, 'Propose treatment').waitFor();
  await page.goto(profile);
  await page.locator('.advice-note').getByRole('button').click();
  await button(page, 'Withdraw advice').click();
  await button(page.getByRole('dialog'), 'Withdraw advice').click();
  await shows(page, 'No advice has been written');
  await page.goto('/attention?view=unadvised');
  await link(row, 'Write advice').waitFor();
});

test('the weekly digest is turned off under Notifications', async () => {
  const page = await app.visitAs('seller', '/notifications');
  const digest = page.getByRole('checkbox', { name: /each Monday/ });
  expect(await digest.isChecked()).toBe(true);
  await digest.click();
  const seller = await app.as('seller');
  await expect.poll(async () => (await seller.get('notifications/state')).digest).toBe(false);
  await expect.poll(() => digest.isChecked()).toBe(false);
});
