import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, DESKTOP, link, pickFile, review, shows, useApp } from '../support/browser';
import { photo } from '../support/field-work';
import { fetchPdfPages, pdfPages } from '../support/pdf';
import { cqOf, FUSARIUM, VERTICILLIUM, walkIn } from '../support/plates';

const app = useApp();

async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await download).path());
}

/** What an instrument would export after running a layout. `blanks` gives the targets whose blanks amplify. */
function exportOf(layout, { shift = 0, blanks = [] }) {
  const wells = String(layout)
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => line.split(','));
  const lines = wells.map(([well, , , sample, target, content, quantity], index) => {
    const amount = index % 3 ? 500 + 40 * index : null;
    const copies = { Unkn: amount, Std: quantity, NTC: blanks.includes(target) ? 30 : null }[
      content
    ];
    return [well, target, content, sample, copies ? cqOf(copies) + shift : 'NaN'].join();
  });
  return Buffer.from(['Well,Target,Content,Sample,Cq', ...lines].join('\n'));
}

async function planPlate(page, name) {
  await page.getByLabel('Name of the run').fill(name);
  await page.getByLabel('Replicates').selectOption('1');
  await page.getByLabel('Positive controls').selectOption('0');
  await page.getByLabel('Standards').fill('1e5, 1e4, 1e3, 100');
  expect(await page.getByLabel('Mass (g)').inputValue()).toBe('');
  await button(page, 'Same as the last run').click();
  await page.getByRole('searchbox').fill('Vivero Grande');
  await button(page, 'Fill with these').click();
  await shows(page, '90 chosen, room for 91');
}

async function runPlate(page, options) {
  await button(page, 'Save layout').click();
  const layout = await downloaded(page, 'Layout as CSV');
  await button(page, 'Import results').click();
  await pickFile(page, 'Choose a file', exportOf(layout, options));
  await shows(page, 'Matched to a sample: 90 of 90');
  await shows(page, 'Mass 0.25 g, elution 100 µL, template 2 µL, dilution ×1');
}

test('90 bags go from the front desk to a branded report, with a contaminated target retested', async () => {
  const page = await app.visitAs('lab', '/lab/settings', DESKTOP);
  await pickFile(page, 'Choose a logo', Buffer.from('not an image'));
  await shows(page, 'The file is not an image');
  await pickFile(page, 'Choose a logo', await photo({ width: 300, height: 200 }).png().toBuffer());
  await page.getByLabel('Laboratory’s name').fill('Suelos del Centro');
  await page.getByLabel('Accreditation line').fill('ISO/IEC 17025, no. LE-0000');
  expect((await pdfPages(await downloaded(page, 'Preview')))[0]).toContain('Suelos del Centro');
  await button(page, 'Save letterhead').click();
  await shows(page, 'Letterhead saved');
  await review(page, 'lab-settings');

  await link(page, 'Front desk').click();
  await page.getByLabel('Customer’s name').fill('Vivero Grande');
  await page.getByLabel('Number of bags').fill('90');
  await page
    .getByLabel('The bags’ names')
    .fill(Array.from({ length: 90 }, (_, index) => `Bed ${index + 1}`).join('\n'));
  for (const target of [FUSARIUM, VERTICILLIUM]) await page.getByLabel(target).check();
  await review(page, 'front-desk');
  await button(page, 'Receive bags').click();
  await shows(page, 'Bags: 90');

  await link(page, 'Runs').click();
  await link(page, 'Plan a plate').click();
  for (const target of [FUSARIUM, VERTICILLIUM]) await page.getByLabel(target).check();
  await page.getByLabel('Multiplex').check();
  await planPlate(page, 'First plate');
  await review(page, 'plate-plan');
  await runPlate(page, { blanks: [FUSARIUM] });
  await shows(page, `${FUSARIUM}: A negative control amplified`);
  await review(page, 'run-import');
  await button(page, 'Save run').click();
  await button(page, 'Retest 90').waitFor();
  await review(page, 'run-flagged');

  await link(page, 'Review and publish').click();
  expect(await button(page, 'Publish 0 selected').isDisabled()).toBe(true);
  await review(page, 'batch-held');
  await button(page, 'Retest 90').click();
  await shows(page, 'To be retested');

  await link(page, 'Runs').click();
  await link(page, 'Plan a plate').click();
  await planPlate(page, 'Retest plate');
  await runPlate(page, { shift: 0.2 });
  await button(page, 'Save run').click();
  await shows(page, 'No flags');
  await link(page, 'Review and publish').click();
  await button(page, 'Publish 90 selected').click();
  await button(page.getByRole('dialog'), 'Publish').dblclick();
  await shows(page, '90 samples published');

  await link(page, 'Front desk').click();
  await button(page, 'Send report').click();
  await button(page, 'Make a link').click();
  const url = await page.getByRole('dialog').locator('pre').textContent();
  await review(page, 'report-sharing');
  const customer = await app.visit(url);
  const pdf = await downloaded(customer, 'Download PDF');
  await review(customer, 'shared-report');
  const folder = process.env.EDAFO_SCREENSHOTS;
  if (folder) mkdirSync(folder, { recursive: true });
  if (folder) writeFileSync(join(folder, 'branded-report.pdf'), pdf);
  const pages = await pdfPages(pdf);
  expect(pages[0]).toMatch(/Suelos del Centro.*LE-0000.*revision 1/);
  expect(pages.at(-1)).toMatch(
    new RegExp(`Methods qPCR.*Authorised by.*Page ${pages.length} of ${pages.length}`),
  );
  expect(pages.some((text) => /Bed 1 Client.*Bed 2 Client/.test(text))).toBe(true);
  // The retest's second well held 540 copies, and the demo's preparation multiplies them by 200.
  expect(pages.find((text) => /Bed 1 Client/.test(text))).toContain('108,000 copies/g');
}, 180_000);

test('a grid is typed and pasted into, and the queue keeps its place', async () => {
  const { folio, samples } = await walkIn(await app.as('lab'), ['North', 'South', 'West']);
  const page = await app.visitAs('lab', `/lab/review?folio=${folio}`, DESKTOP);
  await page.setViewportSize({ width: 360, height: 740 });
  const { x, width } = await page.getByRole('row').nth(1).locator('> *').nth(2).boundingBox();
  expect(x + width, 'a phone shows the first test').toBeLessThanOrEqual(360);
  await page.setViewportSize(DESKTOP.viewport);
  await page.getByLabel('pH: North').click();
  await page.keyboard.type('6,10\n2.5\n77');
  await shows(page, 'West, pH: Must be 14 or less');
  await page.keyboard.press('Escape');
  await page.getByLabel('pH: West').evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, `Kit\tOrganic matter\tpH\n${samples[2].kit}\t2.2\t7.4\n`);
  await button(page, 'Save 4 changes').click();
  await shows(page, 'pH: implausible');
  await review(page, 'batch');
  await button(page, 'Publish 2 selected').click();
  await button(page.getByRole('dialog'), 'Publish').click();
  await shows(page, '2 samples published');

  await page.goto(`/result-detail/${folio}`);
  await page.getByLabel('West').check();
  await page.reload();
  await shows(page, '7.4');

  await link(page, 'Laboratory').click();
  await page.getByRole('tab', { name: 'Done' }).click();
  await link(page, 'West').click();
  await link(page, 'Next sample').waitFor();
  await page.goBack();
  await page.getByRole('tab', { name: 'Done', selected: true }).waitFor();
  await page.getByRole('searchbox').fill(folio);
  await link(page, 'South').waitFor();

  await link(page, 'Runs').click();
  await link(page, 'Viveros, placa 1').click();
  await review(page, 'run');
  await page
    .getByRole('button', { name: /Flagged/ })
    .first()
    .click();
  await page.getByLabel('Reason').fill('A bubble');
  await button(page, 'Leave out').click();
  await shows(page, 'No flags');
  await link(page, 'Turnaround').click();
  await shows(page, 'By week');
  await review(page, 'turnaround');
});

/** Keeps the second call to `path` from the server until the function that it gives is called. */
async function holdSecondCall(page, path) {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  let calls = 0;
  await page.route(`**/api/${path}`, async (route) => {
    if (++calls === 2) await held;
    await route.continue();
  });
  return letGo;
}

test('a large import and its publication show their progress, and can be stopped and finished', async () => {
  const lab = await app.as('lab');
  const bags = Array.from({ length: 70 }, (_, index) => `Row ${index + 1}`);
  const { folio, samples } = await walkIn(lab, bags);
  // With ten values each, 30 samples go in a call.
  const tests = ['Ca', 'Mg', 'Na', 'K', 'S', 'B', 'Cu', 'Fe', 'Mn', 'Zn'];
  const header = ['Kit', ...tests.map((element) => `${element} (mg/kg)`)];
  const lines = samples.map(({ kit }, row) => [kit, ...tests.map(() => row + 1)]);
  const file = Buffer.from([header, ...lines].join('\n'));
  const page = await app.visitAs('lab', '/lab', DESKTOP);
  const dialog = page.getByRole('dialog');
  const grid = async () => (await lab.get(`lab/batch?folio=${folio}`)).rows;

  async function importFile() {
    await button(page, 'Import results').click();
    await pickFile(page, 'Choose a file', file);
    await button(page, 'Save 70 drafts').click();
  }
  async function stopAfterFirstCall(path, start, name) {
    const letGo = await holdSecondCall(page, path);
    await start();
    await shows(dialog, '30 of 70 sent');
    await review(page, name);
    await button(dialog, 'Stop').click();
    letGo();
  }
  async function publish(count) {
    await page.getByLabel('Select all that can be published').check();
    await button(page, `Publish ${count} selected`).click();
    await button(dialog, 'Publish').click();
  }

  await stopAfterFirstCall('lab/import-results', importFile, 'import-progress');
  await shows(page, 'Saving stopped after 60 of 70 drafts');
  expect((await grid()).filter(({ hasValues }) => hasValues)).toHaveLength(60);
  await importFile();
  await shows(page, '70 drafts saved');
  const rows = await grid();
  for (const { name, cells } of rows)
    expect(cells.filter(Boolean), name).toEqual(tests.map(() => name.replace('Row ', '')));

  await page.goto(`/lab/review?folio=${folio}`);
  await stopAfterFirstCall('lab/publish-batch', () => publish(70), 'publish-progress');
  await shows(page, '60 samples published');
  await shows(page, 'Publishing stopped before the end');
  await review(page, 'publish-stopped');
  await publish(10);
  await shows(page, '10 samples published');
  expect(await grid()).toEqual([]);
});

test('a folio’s corrections make one revision, and a part with no answer is not called a draft', async () => {
  const lab = await app.as('lab');
  const bags = Array.from({ length: 7 }, (_, index) => `Tray ${index + 1}`);
  const { folio, samples } = await walkIn(lab, bags);
  // One sample with this many values makes parts of five samples.
  const many = Array.from({ length: 85 }, (_, index) => ({
    test: `Trace ${index}`,
    kind: 'property',
    value: 1,
  }));
  await lab.post('lab/save-letterhead', { name: 'Suelos del Norte' });
  await lab.post('lab/save-batch', {
    samples: samples.map(({ _id }, row) => ({
      sampleId: _id,
      readings: row === 0 ? many : many.slice(0, 1),
    })),
  });
  const page = await app.visitAs('lab', `/lab/review?folio=${folio}`, DESKTOP);
  async function publishAll() {
    await page.getByLabel('Select all that can be published').check();
    await button(page, 'Publish 7 selected').click();
    await button(page.getByRole('dialog'), 'Publish').click();
  }

  await page.route('**/api/lab/publish-batch', async (route) => {
    const response = await route.fetch();
    const isSecondPart = route.request().postDataJSON().samples.length === 2;
    await (isSecondPart ? route.abort() : route.fulfill({ response }));
  });
  await publishAll();
  await shows(page, '5 samples published');
  await shows(page, 'some more may have been published');
  await shows(page, 'Nothing to review');
  await page.unrouteAll();

  for (const { _id: sampleId } of samples)
    await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'A slip' });
  await page.reload();
  await publishAll();
  await shows(page, '7 samples published');
  const [first] = await fetchPdfPages((await lab.get(`strain/get-results-v2/${folio}`)).url);
  expect(first).toContain(`Report ${folio}, revision 2`);
});

test('an import that was stopped does not close the next one when its last part ends', async () => {
  const { samples } = await walkIn(await app.as('lab'), ['Only bag']);
  const page = await app.visitAs('lab', '/lab', DESKTOP);
  const dialog = page.getByRole('dialog');
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  await page.route('**/api/lab/import-results', (route) => held.then(() => route.continue()));

  await button(page, 'Import results').click();
  await pickFile(page, 'Choose a file', Buffer.from(`Kit,Ca (mg/kg)\n${samples[0].kit},900`));
  await button(page, 'Save 1 draft').click();
  await button(dialog, 'Stop').click();
  await button(page, 'Import results').click();
  await dialog.waitFor();
  letGo();
  await shows(page, '1 draft saved');
  expect(await dialog.isVisible()).toBe(true);
});
