import { expect, test } from 'vitest';
import { button, link, review, shows, useApp } from '../support/browser';
import { COMPANY, protocolPayload } from '../support/commerce';
import { createWorld } from '../support/examples/world';
import { CYCLE, plantedArea } from '../support/field-work';
import { useMailbox } from '../support/mailbox';

const mailbox = useMailbox();
const app = useApp(mailbox.settings);
const cardOf = (page, name) => page.getByRole('listitem').filter({ hasText: name });

async function fromMenu(scope, page, item) {
  await button(scope, 'More actions').click();
  await button(page, item).click();
}

test('an imported client is invited, corrected after a refusal, and accepts on a shared device', async () => {
  const seller = await app.as('seller');
  await seller.post('prospect/import', { kind: 'client', clients: [{ companyName: 'Bare' }] });
  const page = await app.visitAs('seller');
  async function update(label, value) {
    await fromMenu(cardOf(page, 'Bare'), page, 'Update details');
    await page.getByLabel(label).fill(value);
    await button(page, 'Save').click();
  }
  await update('Company name', 'Bare Acres');
  await update('Email', 'unknown@demo.example');
  await button(page, 'Send invitation').click();
  await shows(page, 'The mail to unknown@demo.example was not delivered');
  await review(page, 'invitation-refused');
  await button(page.getByRole('dialog'), 'Back').click();
  await shows(cardOf(page, 'Bare'), 'Mail not delivered');
  await review(page, 'clients-invited');
  await update('Email', 'grower@demo.example');
  await shows(page, 'The link was mailed to grower@demo.example');

  await page.goto((await mailbox.next('grower@demo.example')).url);
  await shows(page, 'seller@demo.example is logged in on this device');
  expect(await page.getByLabel('Account').inputValue()).toBe('grower@demo.example');
  await review(page, 'invitation-link');
  for (const label of ['New password', 'Repeat the password'])
    await page.getByLabel(label).fill('long enough');
  await button(page, 'Set password').click();
  await shows(page, 'Logging in will log seller@demo.example out');
  await review(page, 'invitation-accepted');
  await button(page, 'Log in').click();
  await page.getByLabel('Password', { exact: true }).fill('long enough');
  await button(page, 'Log in').click();
  await page.waitForURL('/territory');

  await page.goto('/profile');
  for (const label of ['New password', 'Repeat the password'])
    await page.getByLabel(label).fill('longer still');
  await page.getByLabel('Current password').fill('long enough');
  await button(page, 'Save').click();
  await shows(page, 'Information updated');
});

test('a manager sees a refused mail, and kits move only to a holder who was picked', async () => {
  const general = await app.as('general');
  const page = await app.visitAs('general', '/manage/users');
  await button(page, 'Invite user').click();
  await page.getByLabel('Name', { exact: true }).fill('Lost');
  await page.getByLabel('Email', { exact: true }).fill('unknown2@demo.example');
  await page.getByRole('dialog').getByLabel('Role').selectOption('SELLER');
  await button(page, 'Invite').click();
  await shows(page, 'The mail to unknown2@demo.example was not delivered');

  const holder = { ...COMPANY, email: 'kits@demo.example' };
  const { client } = await general.post('prospect/create-farm', holder);
  await general.post('kits/generate', { count: 1, holder: client._id });
  await page.goto('/kits');
  await page.getByLabel('Held by').selectOption(client._id);
  await expect.poll(() => page.getByRole('checkbox').count()).toBe(1);
  await page.getByRole('checkbox').check();
  await button(page, 'Hand over').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox').fill('Mezquit');
  await dialog.getByRole('heading').click();
  await button(dialog, 'Take back').click();
  await shows(dialog, 'Choose from the list');
  await dialog.getByRole('combobox').click();
  await dialog.getByRole('option', { name: /Mezquites/ }).click();
  await button(dialog, 'Hand over').click();
  await shows(page, '1 kit changed hands');
  await expect.poll(() => page.getByRole('checkbox').count()).toBeGreaterThan(1);
});

test('a changed entry names its editor, and a future date is refused', async () => {
  const entry = await (await createWorld(app, { staff: 'advisor' })).make.entry();
  const page = await app.visitAs('worker', `/detail-log/${entry._id}`);
  await page.getByLabel('Description').fill('20 L/ha');
  await page.getByLabel('Date').fill('2062-03-04');
  await button(page, 'Save').click();
  await shows(page, 'Must not be after today');
  await page.getByLabel('Date').fill('2026-03-04');
  await button(page, 'Save').click();
  await shows(cardOf(page, '20 L/ha'), /4 Mar 2026.*Changed by Demo Worker/);
  await cardOf(page, '20 L/ha').getByRole('link').click();
  await shows(page, 'First written by Demo Advisor');
  await page.getByText('Changed by Demo Worker').click();
  await shows(page, /^Applied$/);
  await review(page, 'entry-changed');
});

test('a version starts from the one in view, bars nematodes by its areas, and can be deleted', async () => {
  const [advisor, client] = [await app.as('advisor'), await app.farmId()];
  const area = await plantedArea(advisor, client, 'Aguacatera Experimental');
  await advisor.post('crops/update-crop-cycle', { ...CYCLE, area: area._id, cropCycle: 'avocado' });
  const terms = protocolPayload(area, { crops: ['avocado', 'corn'] });
  const { _id: profitVersionId } = (await advisor.post('profit/add', terms)).profitVersion;
  await advisor.post('profit/add-version', { ...terms, profitVersionId, duration: 9 });
  const page = await app.visitAs('advisor', `/profit-detail/${profitVersionId}`);
  await page.getByRole('radio', { name: 'Version 1' }).check();
  await fromMenu(page, page, 'Add a version');
  expect(await page.getByLabel('Estimated duration').inputValue()).toBe('2');
  await button(page, 'Remove Avocado').click();
  expect(await page.getByRole('checkbox', { name: /nematodes/ }).count()).toBe(0);
  await button(page, 'Save').click();
  await fromMenu(page, page, 'Delete treatment');
  await button(page.getByRole('dialog'), 'Delete treatment').click();
  await link(page, 'New treatment').waitFor();
  expect(await link(page, 'Root health').count()).toBe(0);

  const { profit, profitVersion } = await advisor.post('profit/add', terms);
  const ids = { profitId: profit._id, profitVersionId: profitVersion._id };
  await advisor.post('profit/save-doses', { ...ids, price: 1499.99, doses: [] });
  await advisor.post('profit/accept', ids);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/profit-detail/${ids.profitVersionId}`);
  await shows(page, /^4.62.Ha$/);
  const name = cardOf(page, 'Take sample').last().locator('.grow');
  const brokenWords = await name.evaluate(({ firstChild: text }) =>
    [...text.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    }),
  );
  expect(brokenWords).toEqual([]);
  await review(page, 'rounds', { walking: true });
});
