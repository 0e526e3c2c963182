import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, link, review, shows, useApp } from '../support/browser';
import { plantedArea } from '../support/field-work';
import { pdfPages } from '../support/pdf';

const app = useApp();
const FARM = 'Viñedos <i>Ñandú</i>';

async function fill(scope, entries) {
  for (const [label, value] of Object.entries(entries))
    await scope.getByLabel(label).first().fill(value);
}

async function pick(scope, label, typed, option = typed) {
  await scope.getByRole('combobox', { name: label }).fill(typed);
  await scope.getByRole('option', { name: option }).first().click();
}

async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog', { name }), name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function fromMenu(page, item) {
  await button(page, 'Menu').click();
  await link(page, item).click();
}

const cardOf = (page, name) => page.getByRole('listitem').filter({ has: link(page, name) });

async function winClient(page) {
  await link(page, 'Add prospect').click();
  await button(page, 'Save').click();
  await shows(page, 'Field required');
  await fill(page, {
    'Company name': FARM,
    'Tax id': 'vna01',
    'Contact name': 'Test Contact',
    Email: 'vines@demo.example',
    Phone: '477 555 0171',
    'Postal code': '00000',
  });
  await shows(page, 'This postal code is not known');
  await page.getByLabel('Postal code').fill('37680');
  await page.getByLabel('Neighbourhoods with this postal code').selectOption('Colonia Demo Sur');
  expect([
    await page.getByLabel('City').inputValue(),
    await page.getByLabel('Tax id').inputValue(),
  ]).toEqual(['León', 'VNA01']);
  await review(page, 'prospect-form');
  await button(page, 'Save').click();
  await link(page, FARM).waitFor();
  await review(page, 'prospects');
  await button(cardOf(page, FARM), 'More actions').click();
  await confirm(page, 'Make client');
  await shows(page, 'the link for vines@demo.example must be copied in Administration');
  await page.getByRole('tab', { name: 'Clients' }).click();
  await page.getByLabel('Search clients').fill('vinedos');
  await link(page, FARM).click();
  await page.waitForURL('/territory');
}

async function propose(page) {
  await fromMenu(page, 'Treatments');
  await link(page, 'New treatment').click();
  expect(await page.getByRole('combobox', { name: 'Add an area' }).isDisabled()).toBe(true);
  await fill(page, { Name: 'Root health', 'Estimated duration': '3' });
  await pick(page, 'Add a crop', 'Strawberry');
  expect(await page.getByRole('checkbox', { name: /nematodes/ }).count()).toBe(0);
  await page.getByRole('checkbox', { name: /pathogenic fungi/ }).check();
  await button(page, 'Save').click();
  await shows(page, 'Choose at least one area');
  await pick(page, 'Add an area', 'Vine');
  await review(page, 'protocol-form');
  await button(page, 'Save').click();

  await button(page, 'Edit doses and price').click();
  await button(page, 'Add a dose').click();
  await page.getByLabel('Product').selectOption('Bacillus blend');
  await fill(page, { 'L/Ha': '1,5', 'Price per Ha': '1000,15' });
  await button(page, 'Add a dose').click();
  await shows(page, '4,620.69 MXN');
  await review(page, 'dose-editor');
  await button(page, 'Save').click();
  await shows(page, 'Version updated');
  await shows(page, '13.86 L');
}

test('a seller takes a prospect to an accepted treatment, whose first round falls due', async () => {
  const page = await app.visitAs('seller');
  await winClient(page);
  const seller = await app.as('seller');
  const [{ _id: clientId }] = (await seller.post('user/get-clients', { search: 'vinedos' }))
    .clients;
  await plantedArea(seller, clientId, 'Vine block');
  await propose(page);

  await confirm(page, 'Present to the client');
  await button(page, 'Ask for changes').click();
  await page.getByLabel('What should change?').fill('Two months only');
  await button(page.getByRole('dialog'), 'Ask for changes').click();
  await shows(page, 'Changes were asked for: Two months only');
  await button(page, 'More actions').click();
  await button(page, 'Add a version').click();
  await fill(page, { 'Estimated duration': '2' });
  await button(page, 'Save').click();
  await shows(page, 'Version added');
  await button(page, 'More actions').click();
  await button(page, 'Edit this version').click();
  await fill(page, { Notes: 'Agreed by phone' });
  await button(page, 'Save').click();
  await shows(page.locator('.prose'), 'Agreed by phone');
  await shows(
    page,
    /Demo Seller changed the terms on .*: duration.*1,000.15.MXN per Ha was withdrawn/,
  );
  expect(await button(page, 'Accept version 2').isDisabled()).toBe(true);
  await review(page, 'protocol-changed');
  await button(page, 'Edit doses and price').click();
  await fill(page, { 'Price per Ha': '800' });
  await button(page, 'Cancel').click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save').click();
  await shows(page, 'must be presented again');
  await confirm(page, 'Present to the client');
  await confirm(page, 'Accept version 2');
  await shows(page, 'Round 3');
  await review(page, 'protocol');
  const download = page.waitForEvent('download');
  await button(page, 'Terms as PDF').click();
  expect((await pdfPages(readFileSync(await (await download).path())))[0]).toMatch(
    /Version 2.*Accepted by the client.*Agreed by phone/,
  );
  await page.goto('/profit-list');
  await shows(page, '2 versions');
  await review(page, 'protocols');

  const sampler = await app.visitAs('sampler');
  await shows(cardOf(sampler, FARM), '1 sample due');
  await link(sampler, FARM).click();
  await fromMenu(sampler, 'Samples');
  await link(sampler, 'Take sample').first().click();
  await sampler.getByRole('heading', { name: 'Vine block' }).waitFor();
  await sampler.getByRole('radio', { name: 'Initial', checked: true }).waitFor();
}, 240_000);

test('a contrast project runs from its design to the client’s sign-off', async () => {
  const page = await app.visitAs('manager', `/proyects-list?clientId=${await app.farmId()}`);
  await shows(page, 'Trichoderma field trial');
  await review(page, 'projects');
  await link(page, 'New project').click();
  await page.getByLabel('Project name').fill('Bacillus trial');
  await page.getByLabel('Project type').selectOption('Product setup');
  expect(await page.getByRole('radio', { name: 'Raster' }).count()).toBe(0);
  await page.getByRole('radio', { name: 'Contrast', exact: true }).check();
  await pick(page, 'Crop', 'Potato');
  for (const [side, name, zone] of [
    ['Main contrast', 'Treated', 'La Loma'],
    ['Control', 'Untreated', 'El Pozo'],
  ]) {
    const section = page.getByRole('region', { name: side });
    await section.getByLabel('Name').fill(name);
    await pick(section, 'Add an area', zone);
  }
  await button(page, 'Add product').click();
  await fill(page.getByRole('dialog'), {
    'Product name': 'Baci 7',
    'Dose per Ha': '2,5',
    'Active ingredient': 'Bacillus',
    Target: 'Wilt',
  });
  await page.getByRole('radio', { name: 'Solid' }).check();
  await button(page, 'Add').click();
  await review(page, 'project-form');
  await button(page, 'Save').click();

  await button(page, 'Edit details and dates').click();
  await fill(page, { Objective: 'Less wilt', 'Project end': '2099-03-01' });
  await button(page, 'Save').click();
  await shows(page, '1 Mar 2099');
  await button(page, 'Add application').click();
  await page.getByRole('dialog').getByLabel('Product').selectOption('Baci 7');
  await button(page, 'Save').click();
  await shows(page, 'Application added');
  await shows(page, 'Baci 7, 2.5 Kg/Ha');
  await shows(page, 'One zone by itself gives no interval.');
  await review(page, 'project');
  const address = page.url();
  for (const step of ['Start processing', 'Send for review', 'Approve', 'Mark as completed'])
    await confirm(page, step);
  await link(page, 'Edit project').click();
  await shows(page, 'only while the project is new');
  expect(await page.getByLabel('Project type').isDisabled()).toBe(true);

  const owner = await app.visitAs('owner', '/notifications');
  await link(owner, 'A project awaits your sign-off').waitFor();
  await review(owner, 'project-news');
  await link(owner, 'A project awaits your sign-off').click();
  await owner.waitForURL(address);
  await confirm(owner, 'Sign off');
  await shows(owner, /^Accepted$/);
}, 240_000);

test('the second of two editors is told and keeps their text; a missing zone is asked about', async () => {
  const [general, clientId] = [await app.as('general'), await app.farmId()];
  const page = await app.visitAs('general', `/client-form/${clientId}`);
  await page.getByLabel('Phone').fill('477 555 0001');
  const { client } = await general.post('user/get-client', { clientId });
  await general.post('prospect/update-client', { ...client, phone: '477 555 0002' });

  const save = async () => {
    await button(page, 'Save').click();
    await button(page, 'Save without a zone').click();
  };
  const reloaded = page.waitForResponse('**/user/get-client');
  await save();
  await shows(page, 'save again to replace their change');
  await reloaded;
  expect(await page.getByLabel('Phone').inputValue()).toBe('477 555 0001');
  await save();
  await shows(page, 'Client updated');
  expect((await general.post('user/get-client', { clientId })).client.phone).toBe('477 555 0001');
});

test('a manager reassigns a client, who can then be made a favourite; a prospect is edited and deleted', async () => {
  const page = await app.visitAs('general');
  await button(cardOf(page, 'Papas de la Sierra'), 'More actions').click();
  await button(page, 'Assign sellers').click();
  await page.getByRole('checkbox', { name: 'Demo Advisor' }).check();
  await button(page, 'Save').click();
  await page.getByRole('tab', { name: 'Sellers' }).click();
  await button(page, 'Demo Advisor').click();
  await link(page, 'Papas de la Sierra').waitFor();
  await page.goto('/products');
  await button(page, 'Add product').click();
  await fill(page, { Name: 'Kelp extract' });
  await page.getByRole('radio', { name: 'Liquid' }).check();
  await button(page, 'Save').click();
  await button(page, 'Kelp extract').waitFor();
  await review(page, 'products');

  const advisor = await app.visitAs('advisor', '/favorite');
  await button(advisor, 'Favourite: Papas de la Sierra').click();
  await advisor
    .getByRole('button', { name: 'Favourite: Papas de la Sierra', pressed: true })
    .waitFor();
  await review(advisor, 'favourites');
  await link(advisor, 'Add prospect').click();
  await button(cardOf(advisor, 'Semillas del Cubilete'), 'More actions').click();
  await button(advisor, 'Update details').click();
  await button(advisor.getByRole('dialog'), 'Update prospect').click();
  await fill(advisor, { 'Company name': 'Semillas del Cerro' });
  await button(advisor, 'Save').click();
  await button(cardOf(advisor, 'Semillas del Cerro'), 'More actions').click();
  await confirm(advisor, 'Delete prospect');
  await shows(advisor, 'No prospects yet');
});

/** The labels of the fields that a form marks when it is submitted. */
async function faultsOf(scope, submit = 'Save') {
  await button(scope, submit).click();
  const marked = scope.locator('[aria-invalid="true"]');
  await marked.first().waitFor();
  return marked.evaluateAll((fields) => fields.map((field) => field.labels[0].textContent));
}

test('the three forms ask for what the specification requires, and say what failed', async () => {
  const page = await app.visitAs('advisor');
  await shows(page, /^\d+ clients?$/);
  await link(page, 'Add prospect').click();
  expect(await faultsOf(page)).toEqual([
    'Company name',
    'Contact name',
    'Email',
    'Phone',
    'City',
    'State',
  ]);
  expect(await page.getByLabel('Zone').count()).toBe(0);

  await page.goto(`/proyect-form?clientId=${await app.farmId()}`);
  expect(await faultsOf(page)).toEqual([
    'Project name',
    'Project type',
    'Crop',
    'Phenological stage',
    'Contrast',
    'Uncontrasted',
    'Raster',
    'Name',
    'Add an area',
  ]);
  await page.getByLabel('Project type').selectOption('PRODUCT_SETUP');
  expect(await page.getByLabel('Phenological stage').count()).toBe(0);
  await button(page, 'Add product').click();
  const product = page.getByRole('dialog');
  await product.getByLabel('Product name').fill('Eleven long');
  expect(await faultsOf(product, 'Add')).toEqual([
    'Product name',
    'Dose per Ha',
    'Liquid',
    'Solid',
    'Active ingredient',
    'Target',
  ]);
  await shows(product, 'at most 10 characters');

  const owner = await app.visitAs('owner', '/profit-form');
  await fill(owner, { Name: 'Roots', 'Estimated duration': '13' });
  await pick(owner, 'Add a crop', 'Strawberry');
  await faultsOf(owner);
  await shows(owner, 'Choose at least one area');
  await shows(owner, 'Must be 12 or less');
  await fill(owner, { 'Estimated duration': '12', Objective: 'Fewer losses' });
  await pick(owner, 'Add an area', 'a', /Ha/);
  await owner.route('**/api/profit/add', (route) => route.abort());
  await button(owner, 'Save').click();
  await shows(owner, /No internet connection.*It may have been saved all the same/);
  await owner.context().setOffline(true);
  await button(owner, 'Save').click();
  await shows(owner, 'The treatment could not be saved. No internet connection');
  expect(await owner.getByLabel('Name').inputValue()).toBe('Roots');
});

test('a newer search cancels the one before it', async () => {
  const page = await app.visitAs('manager');
  await link(page, 'Berries del Rincón').waitFor();
  const held = new Promise((resolve) => page.route('**/user/get-clients', resolve, { times: 1 }));
  await page.getByLabel('Search clients').fill('berries');
  await held;
  expect(await page.locator('.skeleton').count()).toBe(24);
  const cancelled = page.waitForEvent('requestfailed');
  await page.getByLabel('Search clients').fill('papas');
  expect((await cancelled).postDataJSON().search).toBe('berries');
  await link(page, 'Papas de la Sierra').waitFor();
});
