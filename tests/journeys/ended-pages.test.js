import { expect, test } from 'vitest';
import { kits } from '../../src/server/platform/db/schema';
import { button, DESKTOP, pickFile, shows, useApp } from '../support/browser';
import { protocolPayload } from '../support/commerce';
import { storedDrafts } from '../support/drafts';
import { plantedArea, publishedSample, receivedSample } from '../support/field-work';
import { walkIn } from '../support/plates';
import { daysAgo, plots, trialOn } from '../support/trials';

const app = useApp();

/** Ends the page with no question, as a phone does, once `typed` is stored. Opens its address again. */
async function endAndReopen(page, typed, url = page.url()) {
  await expect.poll(() => page.evaluate(storedDrafts)).toContain(typed);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(url);
  return next;
}

/** The server does the call, and the page never hears of it. */
async function loseReply(page, path, label, scope = page) {
  await page.route(`**/${path}`, (route) => route.fetch().then(() => route.abort()));
  await button(scope, label).click();
  await shows(page, 'It may have been saved all the same');
}

const keepsNothing = (page) => expect.poll(() => page.evaluate(storedDrafts)).toBe('[]');
const valueOf = (page, name) => page.getByRole('group', { name, exact: true }).getByLabel('Value');

test('a worksheet comes back twice with a colleague’s save, and does not replace it unasked', async () => {
  const { _id: sampleId } = await receivedSample(app);
  const lab = await app.as('lab');
  let page = await app.visitAs('technician', `/lab/sample/${sampleId}`);
  await valueOf(page, 'pH').fill('6,45');
  await lab.post('lab/save-measure', { sampleId, pCTests: { ph: 7.6, organicMaterial: 0.8 } });
  for (const kept of ['6,45', '0.8']) {
    page = await endAndReopen(page, kept);
    await shows(page, 'the record has changed since');
  }
  await button(page, 'Save draft').click();
  await shows(page, 'Someone else changed this');
  await button(page, 'Save draft').click();
  await keepsNothing(page);
  await page.reload();
  expect(await valueOf(page, 'pH').inputValue()).toBe('6.45');
  expect(await valueOf(page, 'Organic matter').inputValue()).toBe('0.8');
});

test('what was typed before a sample was published stays out of its correction', async () => {
  const { _id: sampleId } = await receivedSample(app);
  const lab = await app.as('lab');
  let page = await app.visitAs('lab', `/lab/sample/${sampleId}`);
  await valueOf(page, 'pH').fill('4,1');
  await lab.post('lab/save-measure', { sampleId, pCTests: { ph: 7.6 } });
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'The texture' });
  page = await endAndReopen(page, '4,1');
  await valueOf(page, 'pH').waitFor();
  // Reading the store waits behind the form's own reading of it.
  await page.evaluate(storedDrafts);
  await page.getByLabel('Comment').first().fill('Sandy');
  await expect.poll(() => page.evaluate(storedDrafts)).toContain('Sandy');
  expect(await valueOf(page, 'pH').inputValue()).toBe('7.6');
});

test('advice that comes back after a correction is refused once', async () => {
  const { _id: sampleId, folioAnalysis } = await publishedSample(app);
  const lab = await app.as('lab');
  let page = await app.visitAs('advisor', `/result-detail/${folioAnalysis}?sampleId=${sampleId}`);
  await button(page, 'Write advice').click();
  await page.getByLabel('Your advice').fill('Fumigate.');
  await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'Another sample’s values' });
  await lab.post('lab/save-measure', { sampleId, pCTests: { ph: 7 } });
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  page = await endAndReopen(page, 'Fumigate.');
  await button(page, 'Write advice').click();
  await shows(page, 'the record has changed since');
  const reply = page.waitForResponse('**/advice/write');
  await button(page, 'Sign and send').click();
  expect(await (await reply).json()).toMatchObject({ reason: 'result_corrected' });
});

test('a price that comes back after the terms have changed meets a conflict', async () => {
  const advisor = await app.as('advisor');
  const terms = protocolPayload(await plantedArea(advisor, await app.farmId(), 'Repriced'));
  const { profit, profitVersion } = await advisor.post('profit/add', terms);
  let page = await app.visitAs('advisor', `/profit-detail/${profitVersion._id}`);
  await button(page, 'Edit doses and price').click();
  await page.getByRole('textbox', { name: /^Price per Ha/ }).fill('217');
  await advisor.post('profit/update', { ...terms, _id: profit._id, duration: 9 });
  page = await endAndReopen(page, '"217"');
  await button(page, 'Edit doses and price').click();
  await shows(page, 'the record has changed since');
  await button(page, 'Save').click();
  await shows(page, 'Someone else changed this');
});

test('a grid comes back, names a published sample’s cell, and does not replace a colleague’s save unasked', async () => {
  const lab = await app.as('lab');
  const { folio, samples } = await walkIn(lab, ['North', 'South']);
  let page = await app.visitAs('lab', `/lab/review?folio=${folio}`, DESKTOP);
  await page.getByLabel('pH: North').fill('6,45');
  await lab.post('lab/save-measure', { sampleId: samples[0]._id, pCTests: { ph: 5 } });
  await page.keyboard.press('Enter');
  await page.getByLabel('pH: South').fill('7,15');
  await page.keyboard.press('ArrowUp');
  await lab.post('lab/save-measure', { sampleId: samples[1]._id, pCTests: { ph: 8 } });
  await lab.post('lab/publish', { sampleId: samples[1]._id, stage: 'measure' });
  page = await endAndReopen(page, '7,15');
  await shows(page, 'South, pH: 7,15');
  const refusal = page.waitForResponse((reply) => reply.status() === 409);
  await button(page, 'Save 1 change').click();
  await refusal;
  expect(await page.getByLabel('pH: North').inputValue()).toBe('6,45');
  await button(page, 'Save 1 change').click();
  await keepsNothing(page);
});

test('advice comes back in its dialog, until it is given up', async () => {
  const { folioAnalysis } = await publishedSample(app);
  let page = await app.visitAs('advisor', `/result-detail/${folioAnalysis}`);
  await button(page, 'Write advice').click();
  await page.getByLabel('Your advice').fill('Work this field last.');
  page = await endAndReopen(page, 'Work this field last.');
  await button(page, 'Write advice').click();
  await shows(page, 'Your unsaved changes are back.');
  expect(await page.getByLabel('Your advice').inputValue()).toBe('Work this field last.');
  await button(page, 'Cancel').click();
  await button(page, 'Discard changes').click();
  await keepsNothing(page);
});

test.each([
  ['owner', 'Name', ({ profit }) => `/profit-form-update/${profit._id}`],
  [
    'advisor',
    'Price per Ha',
    ({ profitVersion }) => `/profit-detail/${profitVersion._id}`,
    'Edit doses and price',
  ],
  ['manager', 'Description', (_made, client) => `/proyect-form?clientId=${client}`],
  ['lab', 'Name of the run', () => '/lab/runs/new'],
  ['advisor', 'Title', () => '/advice-texts', 'Add text'],
])('what the %s typed under %s comes back', async (account, label, pathOf, opener) => {
  const advisor = await app.as('advisor');
  const terms = protocolPayload(await plantedArea(advisor, await app.farmId(), label));
  let page = await app.visitAs(
    account,
    pathOf(await advisor.post('profit/add', terms), await app.farmId()),
  );
  const field = () => page.getByRole('textbox', { name: new RegExp(`^${label}`) }).first();
  if (opener) await button(page, opener).click();
  await field().fill('217');
  page = await endAndReopen(page, '"217"');
  if (opener) await button(page, opener).click();
  await expect.poll(() => field().inputValue()).toBe('217');
});

test('a prospect whose page ended before the reply came is not made twice, nor in the next one’s way', async () => {
  let page = await app.visitAs('seller', '/prospect-new-form');
  const typed = {
    'Company name': 'Ended Vines',
    'Contact name': 'Ana',
    Email: 'ended@demo.example',
    Phone: '477 555 0171',
    City: 'León',
    State: 'Guanajuato',
  };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await loseReply(page, 'prospect/create-prospect', 'Save');
  page = await endAndReopen(page, 'Guanajuato');
  await shows(page, 'Your unsaved changes are back.');
  await button(page, 'Save').click();
  await shows(page, 'This was already saved.');
  await keepsNothing(page);

  await page.getByLabel('Company name').fill('Ended Vines North');
  await page.getByLabel('Email').fill('north@demo.example');
  await button(page, 'Save').click();
  await shows(page, 'To add this as another one');
  await button(page, 'Save').click();
  await keepsNothing(page);
  const seller = await app.as('seller');
  const { prospectus } = await seller.post('user/get-prospects', { search: 'Ended Vines' });
  expect(prospectus).toHaveLength(2);
});

test.each([0, 30])(
  'an application whose reply was lost is recorded once, on its own day, %i days later',
  async (days) => {
    const manager = await app.as('manager');
    const main = await plots(manager, await app.farmId(), [`Sprayed ${days}`]);
    const projectId = await trialOn(manager, { main });
    let page = await app.visitAs('advisor', `/proyect-detail/${projectId}`);
    await button(page, 'Add application').click();
    const typed = {
      'Product name': 'Tricho',
      'Dose per Ha': '2',
      'Active ingredient': 'Trichoderma',
      Target: 'Wilt',
    };
    for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
    await page.getByRole('radio', { name: 'Liquid' }).check();
    await loseReply(page, 'project/add-application?*', 'Save');
    await page.clock.setSystemTime(Date.now() + days * 86_400_000);
    page = await endAndReopen(page, 'Liquid');
    await button(page, 'Add application').click();
    await shows(page, 'Your unsaved changes are back.');
    expect(await page.getByLabel('Date of application').inputValue()).toBe(daysAgo(0));
    await button(page, 'Save').click();
    await shows(page, 'Application added');
    await page.reload();
    await shows(page, 'Tricho, 2 L/Ha');
    expect(await page.getByText('Tricho, 2 L/Ha').count()).toBe(1);
  },
);

test('a treatment that was begun from one area stays out of another’s', async () => {
  const [advisor, client] = [await app.as('advisor'), await app.farmId()];
  const [first, second] = await plots(advisor, client, ['Begun', 'Not begun']);
  let page = await app.visitAs('owner', `/profit-form?areaId=${first._id}`);
  await page.getByLabel('Notes').fill('Only the first');
  page = await endAndReopen(page, 'Only the first', `/profit-form?areaId=${second._id}`);
  await page.getByLabel('Notes').waitFor();
  // Reading the store waits behind the form's own reading of it.
  await page.evaluate(storedDrafts);
  await page.getByLabel('Name').first().fill('Second');
  page = await endAndReopen(page, '"Second"', `/profit-form?areaId=${first._id}`);
  await shows(page, 'Your unsaved changes are back.');
  expect(await page.getByLabel('Notes').inputValue()).toBe('Only the first');
  expect(await page.getByLabel('Name').first().inputValue()).toBe('');
});

const bagsReceivedFrom = async (search) =>
  (await (await app.as('lab')).get(`lab/walk-ins?${new URLSearchParams({ search })}`)).folios.map(
    ({ kits }) => kits.length,
  );

test('the front desk comes back, registers its bags once after a lost reply, and can be given up', async () => {
  let page = await app.visitAs('technician', '/lab/front-desk', DESKTOP);
  const returning = () => page.getByRole('combobox', { name: 'Returning customer' });
  await page.getByLabel('Customer’s name').fill('Ended Orchard');
  await page.getByLabel('Number of bags').fill('40');
  await loseReply(page, 'lab/register-walk-in', 'Receive bags');
  page = await endAndReopen(page, '"40"');
  await shows(page, 'Your unsaved changes are back.');
  await button(page, 'Receive bags').click();
  await shows(page, 'Bags: 40.');
  await keepsNothing(page);
  expect(await bagsReceivedFrom('Ended Orchard')).toEqual([40]);

  await button(page, 'Next customer').click();
  await returning().fill('Ended Orchard');
  await page.getByRole('option', { name: 'Ended Orchard' }).click();
  await page.getByLabel('Number of bags').fill('3');
  await loseReply(page, 'lab/register-walk-in', 'Receive bags');
  await page.getByLabel('Number of bags').fill('4');
  page = await endAndReopen(page, '"4"');
  await shows(page, 'Your unsaved changes are back.');
  expect(await returning().inputValue()).toBe('Ended Orchard');
  await button(page, 'Receive bags').click();
  await shows(page, 'To add this as another one');
  await page
    .getByRole('link', { name: /^Folio/ })
    .first()
    .click();
  await button(page, 'Discard changes').click();
  await keepsNothing(page);
  expect(await bagsReceivedFrom('Ended Orchard')).toEqual([3, 40]);
});

test('kits that were generated with the form’s defaults are generated once after a lost reply', async () => {
  let page = await app.visitAs('general', '/kits');
  const generate = () => button(page.getByRole('dialog'), 'Generate kits');
  const count = () => app.services.database.$count(kits);
  const before = await count();
  await button(page, 'Generate kits').click();
  await loseReply(page, 'kits/generate', 'Generate kits', page.getByRole('dialog'));
  for (let ended = 0; ended < 2; ended++) {
    page = await endAndReopen(page, '"mayBeSaved":true');
    await button(page, 'Generate kits').click();
    await shows(page, 'They may have been saved after all');
  }
  await generate().click();
  await keepsNothing(page);
  expect(await count()).toBe(before + 24);

  await page.reload();
  await button(page, 'Generate kits').click();
  await generate().click();
  await expect.poll(count).toBe(before + 48);
});

test('a second tab with the same bags registers them again only after a warning', async () => {
  const first = await app.visitAs('technician', '/lab/front-desk');
  await first.getByLabel('Customer’s name').fill('Twice Open');
  await first.getByLabel('Number of bags').fill('2');
  await expect.poll(() => first.evaluate(storedDrafts)).toContain('"2"');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await shows(second, 'Your unsaved changes are back.');
  await button(second, 'Receive bags').click();
  await shows(second, 'Bags: 2.');
  await first.getByLabel('Number of bags').fill('5');
  await button(first, 'Receive bags').click();
  await shows(first, 'To add this as another one');
  expect(await bagsReceivedFrom('Twice Open')).toEqual([2]);
  await button(first, 'Receive bags').click();
  await shows(first, 'Bags: 5.');
});

test('a profile comes back without its passwords, and meets a change made meanwhile', async () => {
  let page = await app.visitAs('seller', '/profile');
  await page.getByLabel('New password').fill('never stored');
  await page.getByLabel('Last name').fill('Ended');
  const seller = await app.as('seller');
  await seller.post('user/update-user', {
    ...seller.user,
    address: undefined,
    lastName: 'Other',
  });
  page = await endAndReopen(page, 'Ended');
  await shows(page, 'Your unsaved changes are back');
  expect(await page.evaluate(storedDrafts)).not.toContain('never stored');
  expect(await page.getByLabel('Last name').inputValue()).toBe('Ended');
  await button(page, 'Save').click();
  await shows(page, 'Someone else changed this');
});

test('a scan that had not been sent is sent when reception opens again', async () => {
  const { samples } = await walkIn(await app.as('lab'), ['Scanned']);
  let page = await app.visitAs('technician', '/lab');
  await page.route('**/lab/receive', () => undefined);
  await page.getByLabel('Kit code').fill(samples[0].kit);
  await page.keyboard.press('Enter');
  page = await endAndReopen(page, samples[0].kit);
  await page
    .locator('.receipts')
    .getByText(/already/i)
    .waitFor();
  await keepsNothing(page);
});

test('an import’s choices come back with the same file, and with no other', async () => {
  const buffer = Buffer.from(
    'Company,Contact,Email,Phone\nKept Farm,Ana,kept@demo.example,4775550172',
  );
  async function pick(page, name) {
    await page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer });
    await shows(page, 'Kept Farm');
  }
  const prospects = (page) => page.getByRole('dialog').getByRole('radio', { name: /^Prospects/ });
  let page = await app.visitAs('manager', '/seller-list/client/');
  await button(page, 'Import').click();
  await pick(page, 'farms.csv');
  await prospects(page).check();
  page = await endAndReopen(page, 'prospect');
  await button(page, 'Import').click();
  await pick(page, 'others.csv');
  expect(await prospects(page).isChecked()).toBe(false);
  await pick(page, 'farms.csv');
  await shows(page, 'Your unsaved changes are back.');
  expect(await prospects(page).isChecked()).toBe(true);
});

test('a result file’s unit and its match by hand come back, and are what is saved', async () => {
  const lab = await app.as('lab');
  const { folio } = await walkIn(lab, ['Matched by hand']);
  async function pick(page) {
    await button(page, 'Import results').click();
    await pickFile(page, 'Choose a file', Buffer.from('Sample,Organic matter\nUnknown 7,31'));
  }
  let page = await app.visitAs('lab', '/lab', DESKTOP);
  await pick(page);
  await page.getByLabel('Unit: Organic matter').selectOption('g/kg');
  await page.getByRole('combobox', { name: /Unknown 7/ }).fill('Matched by');
  await page.getByRole('option', { name: /Matched by hand/ }).click();
  page = await endAndReopen(page, 'Unknown 7');
  await pick(page);
  await button(page, 'Save 1 draft').click();
  await keepsNothing(page);
  const { rows, columns } = await lab.get(`lab/batch?folio=${folio}`);
  const saved = rows[0].cells.flatMap((cell, at) => (cell ? `${cell} ${columns[at].unit}` : []));
  expect(saved).toEqual(['31 g/kg']);
});
