import { expect, test } from 'vitest';
import { button, link, review, shows, useApp } from '../support/browser';
import { protocolPayload } from '../support/commerce';
import { finishedSample, plantedArea } from '../support/field-work';

const app = useApp();

/** The server gets each request, and the page none of the replies. Resolves with the way to stop. */
async function loseReplies(page, path, times) {
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route(`**/api/${path}`, lose, { times });
  return () => page.unroute(`**/api/${path}`, lose);
}

async function saveUnanswered(page, path) {
  const stop = await loseReplies(page, path);
  await button(page, 'Save').click();
  await shows(page, 'It may have been saved all the same');
  await stop();
}

test('a prospect that is corrected after a lost reply exists once, with the correction', async () => {
  const seller = await app.as('seller');
  const page = await app.visitAs('seller');
  await link(page, 'Add prospect').click();
  const typed = {
    'Company name': 'Lost Vines',
    'Contact name': 'Ana',
    Email: 'typo@demo.example',
    Phone: '477 555 0171',
    City: 'León',
    State: 'Guanajuato',
  };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await saveUnanswered(page, 'prospect/create-prospect');
  await page.getByLabel('Email').fill('right@demo.example');
  await button(page, 'Save').click();
  await link(page, 'Lost Vines').waitFor();
  const { prospectus } = await seller.post('user/get-prospects', { search: 'Lost Vines' });
  expect(prospectus).toMatchObject([{ email: 'right@demo.example' }]);
});

test('a key is made once and its secret shown, and an edit does not clash with itself', async () => {
  const owner = await app.as('owner');
  const page = await app.visitAs('owner', '/embeds');
  await button(page, 'New API key').click();
  await page.getByLabel('Name').fill('Typo');
  await page.getByLabel('Sites that may').fill('https://farm.example');
  await saveUnanswered(page, 'embed/create-key');
  await page.getByLabel('Name').fill('Farm site');
  await button(page, 'Save').click();
  await shows(page, /edafo_key_/);
  await button(page, 'I have stored it').click();

  await button(page, 'More actions').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Name').fill('First thought');
  await loseReplies(page, 'embed/update-key', 3);
  await button(page, 'Save').click();
  await shows(page.locator('main'), 'First thought');
  await page.getByLabel('Name').fill('Farm site');
  await page.locator('dialog button[type="submit"]:not([aria-busy="true"])').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await owner.get('embed/keys')).keys).toMatchObject([{ name: 'Farm site' }]);
});

test('a shipment whose reply is lost is shown as made', async () => {
  const sample = await finishedSample(app);
  const query = `clientId=${await app.farmId()}&samples=${sample._id}&kitType=QPCR`;
  const page = await app.visitAs('sampler', `/sample-guide?${query}`);
  await page.getByLabel('Origin postal code').fill('37000');
  await loseReplies(page, 'seller/new-shipment', 1);
  await button(page, 'Request shipment').click();
  await button(page, 'Packing list').waitFor();
  expect(await page.locator('.toasts .notice').count()).toBe(0);
});

test("a manager's stale dialog does not give back a permission that an administrator removed", async () => {
  const admin = await app.as('admin');
  const read = async () => (await admin.post('admin/users', { search: 'seller@' })).users[0];
  const page = await app.visitAs('general', '/manage');
  await button(page, 'Demo Seller').click();
  await page.getByLabel('Phone').fill('477 555 0199');
  const seller = await read();
  expect(seller.permissions).toContain('sampler_manage_profits');
  const permissions = seller.permissions.filter((one) => one !== 'sampler_manage_profits');
  const companyId = seller.company._id;
  await admin.post('admin/update-user', { ...seller, companyId, memberships: [], permissions });

  await button(page, 'Save').click();
  await shows(page, 'The form now has their changes');
  await expect.poll(() => page.getByLabel('Works with treatments').isChecked()).toBe(false);
  await review(page, 'user-conflict');
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await read()).toMatchObject({ phone: '477 555 0199', permissions });
});

test('terms that change while a price is being typed are shown before it is saved', async () => {
  const [advisor, owner] = [await app.as('advisor'), await app.as('owner')];
  const terms = protocolPayload(await plantedArea(advisor, await app.farmId()), { duration: 1 });
  const { profit, profitVersion } = await advisor.post('profit/add', terms);
  const page = await app.visitAs('advisor', `/profit-detail/${profitVersion._id}`);
  await button(page, 'Edit doses and price').click();
  await page.getByLabel('Price per Ha').fill('200');
  await owner.post('profit/update', { ...terms, _id: profit._id, duration: 12 });
  await button(page, 'Save').click();
  await shows(page, 'The form now has their changes');
  await shows(page, '12 months');
  await review(page, 'price-conflict');
});
