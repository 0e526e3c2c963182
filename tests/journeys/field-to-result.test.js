import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { serveExamples } from '../../scripts/examples/serve';
import { button, link, review, shows, signInThroughForm, tapMap, useApp } from '../support/browser';
import { photo, unusedKit } from '../support/field-work';
import { pdfPages } from '../support/pdf';

const app = useApp();
const AREA = 'La <b>Nueva</b>';

async function drawArea(page) {
  await button(page, 'Add area').click();
  await tapMap(page, [0.15, 0.06], [0.45, 0.06], [0.15, 0.2], [0.45, 0.2]);
  await shows(page, 'The outline crosses itself');
  expect(await button(page, 'Continue').isDisabled()).toBe(true);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await tapMap(page, [0.45, 0.2], [0.15, 0.2]);
  await review(page, 'draw');
  await button(page, 'Continue').click();
  await page.getByLabel('Name of the area').fill(AREA);
  await review(page, 'name-area');
  await button(page, 'Save').click();
  await page.getByRole('heading', { name: AREA }).waitFor();
}

async function recordCropCycle(page) {
  await button(page, 'Take sample').click();
  await shows(page, 'Enter the agronomic management before sampling');
  await link(page, 'Management').click();
  await page.getByRole('radio', { name: 'Crop land' }).check();
  await page.getByRole('combobox', { name: 'Crop', exact: true }).fill('fresa');
  await page.getByRole('option', { name: 'Strawberry' }).click();
  await page.getByLabel('Planting date').fill('2026-01-15');
  await page.getByLabel('Harvest date').fill('2099-05-30');
  await review(page, 'crop-cycle');
  await button(page, 'Save').click();
  await shows(page, 'Agronomic management saved');
  await shows(page, 'Strawberry');
  await review(page, 'area-selected');
}

async function takeSample(page, kit) {
  const areaId = page.url().split('/').pop();
  const { location } = (await (await app.as('sampler')).get(`soilAreas/${areaId}`)).soilArea;
  await page
    .context()
    .setGeolocation({ latitude: location.lat, longitude: location.lng, accuracy: 4 });
  await button(page, 'Take sample').click();
  await button(page, 'Point here').click();
  await shows(page, 'Point 1');
  await tapMap(page, [0.3, 0.42]);
  for (const number of [1, 2]) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, `Take a photo of point ${number}`).click();
    const buffer = await photo({ width: 2000, height: 1500 }).jpeg().toBuffer();
    await (await chooser).setFiles({ name: 'core.jpg', mimeType: 'image/jpeg', buffer });
    await page.getByRole('img', { name: `Photo of point ${number}` }).waitFor();
  }
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });

  await app.showToCamera(`https://kits.example/k/${kit}`);
  await button(page, 'Scan QR').click();
  await expect
    .poll(async () => (await page.getByLabel('Kit code').inputValue()).replaceAll(' ', ''))
    .toBe(kit);
  await review(page, 'sampling');
  await button(page, 'Finish sampling').click();
  await shows(page, 'Sample successfully registered');
  await shows(page, /^Sampled$/);
}

async function measureAndPublish(page, kit) {
  await page.getByLabel('Kit code').fill(kit);
  await page.keyboard.press('Enter');
  const receipt = page.getByRole('link', { name: /received under folio/ });
  const folio = /\d{7}/.exec(await receipt.textContent())[0];
  await review(page, 'lab-queue');
  await receipt.click();

  const ph = page.getByRole('group', { name: 'pH', exact: true }).getByLabel('Value');
  await ph.fill('71');
  await page.getByRole('group', { name: 'Organic matter' }).getByLabel('Value').fill('0,8');
  const fusarium = page.getByRole('group', { name: 'Fusarium oxysporum' });
  await fusarium.getByLabel('Cq').fill('21.4');
  await fusarium.getByLabel('Concentration').fill('4.2e5');
  await page
    .getByRole('group', { name: 'Bacillus subtilis' })
    .getByLabel('Concentration')
    .fill('31000');
  await button(page, 'Mark the rest as not detected').click();
  await button(page, 'Review and publish').click();
  await shows(page, 'Must be 14 or less');
  await ph.fill('7,6');
  await review(page, 'worksheet');
  await button(page, 'Review and publish').click();
  await button(page.getByRole('dialog'), 'Publish').click();
  await shows(page, 'Measurement published');
  return folio;
}

async function showsTheResult(scope) {
  await scope.getByRole('heading', { name: AREA }).waitFor();
  for (const text of [
    'A threat is at a high level',
    '4.2 × 10⁵ copies/g',
    '7.6',
    'Alkaline',
    '0.8 %',
  ])
    await shows(scope, text);
  await scope.locator('.log-bar').first().waitFor();
  const picture = scope.getByRole('img', { name: 'Photo of point 2' });
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(800);
}

async function downloadPdf(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  return (await pdfPages(readFileSync(await (await download).path()))).join(' ');
}

test('a sample goes from the field to the laboratory, the owner and a partner’s page', async () => {
  const kit = await unusedKit(await app.as('sampler'));

  const sampler = await app.visit('/');
  await shows(sampler, 'Try it as');
  await review(sampler, 'sign-in');
  await signInThroughForm(sampler, 'sampler');
  await link(sampler, 'Rancho Los Mezquites').waitFor();
  await review(sampler, 'clients');
  await link(sampler, 'Rancho Los Mezquites').click();
  await shows(sampler, 'La Loma');
  await review(sampler, 'territory');
  await drawArea(sampler);
  await recordCropCycle(sampler);
  await takeSample(sampler, kit);

  const lab = await app.visit('/');
  await signInThroughForm(lab, 'lab');
  const folio = await measureAndPublish(lab, kit);

  const owner = await app.visit('/');
  await signInThroughForm(owner, 'owner');
  await button(owner, 'Menu').click();
  await review(owner, 'drawer');
  await link(owner, 'Results').click();
  await link(owner, `Folio ${folio}`).waitFor();
  await review(owner, 'analyses');
  await link(owner, `Folio ${folio}`).click();
  await showsTheResult(owner);
  await review(owner, 'result');
  const report = await downloadPdf(owner);
  for (const text of [AREA, folio, 'Strawberry', 'Fusarium oxysporum', '7.6 6 to 7 Alkaline'])
    expect(report).toContain(text);

  const site = await serveExamples(app.url);
  onTestFinished(site.close);
  const partner = await app.visit(`${site.url}/intranet/`);
  await partner
    .locator('edafo-results-chart')
    .evaluate((viewer, given) => viewer.setAttribute('folio', given), folio);
  await showsTheResult(partner.locator('edafo-results-chart'));
  expect(await downloadPdf(partner)).toContain(folio);
}, 300_000);
