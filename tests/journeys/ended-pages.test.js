import { expect, test } from 'vitest';
import { button, DESKTOP, shows, useApp } from '../support/browser';
import { protocolPayload } from '../support/commerce';
import { storedDrafts } from '../support/drafts';
import { plantedArea, publishedSample, receivedSample } from '../support/field-work';
import { walkIn } from '../support/plates';

const app = useApp();

/** Ends the page with no question, as a phone does, once `typed` is stored. Opens its address again. */
async function endAndReopen(page, typed) {
  await expect.poll(() => page.evaluate(storedDrafts)).toContain(typed);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(page.url());
  return next;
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

test('a grid comes back, and does not replace a colleague’s save unasked', async () => {
  const lab = await app.as('lab');
  const { folio, samples } = await walkIn(lab, ['North', 'South']);
  let page = await app.visitAs('lab', `/lab/review?folio=${folio}`, DESKTOP);
  await page.getByLabel('pH: North').fill('6,45');
  await lab.post('lab/save-measure', { sampleId: samples[0]._id, pCTests: { ph: 5 } });
  page = await endAndReopen(page, '6,45');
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
  await page.route('**/prospect/create-prospect', (route) =>
    route.fetch().then(() => route.abort()),
  );
  await button(page, 'Save').click();
  await shows(page, 'It may have been saved all the same');
  page = await endAndReopen(page, 'Guanajuato');
  await shows(page, 'Your unsaved changes are back.');
  await button(page, 'Save').click();
  await shows(page, 'This was already saved.');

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
