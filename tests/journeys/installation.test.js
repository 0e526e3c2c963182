import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import {
  button,
  DESKTOP,
  link,
  review,
  shows,
  signInThroughForm,
  tapMap,
  useApp,
} from '../support/browser';
import { removedAfterwards } from '../support/installations';
import { PASSWORD } from '../support/people';

const app = useApp();
const FARM = 'Huerta <b>Nueva</b>';

const dialogOf = (page) => page.getByRole('dialog').last();
const tab = (page, name) => page.getByRole('tab', { name }).click();

async function fill(scope, entries) {
  for (const [label, value] of Object.entries(entries)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

async function pick(scope, name, option) {
  await scope.getByRole('combobox', { name }).fill(option.slice(0, 4));
  await scope.getByRole('option', { name: option }).click();
}

async function save(page, label = 'Save') {
  await button(dialogOf(page), label).click();
  await button(page, label).waitFor({ state: 'detached' });
}

async function copyLink(page) {
  await button(page, 'Copy').click();
  await shows(page, 'Copied');
  const url = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('Escape');
  return url;
}

async function invite(page, account, role, [kind, company]) {
  await button(page, 'Invite user').click();
  await fill(dialogOf(page), { Name: 'New', 'Last name': role, Email: `${account}@demo.example` });
  await dialogOf(page).getByLabel('Role').selectOption({ label: role });
  await pick(dialogOf(page), kind, company);
  await review(page, `invite-${account}`);
  await save(page, 'Invite');
  await button(page, 'Copy').waitFor();
  if (account === 'lab') await review(page, 'invitation-link');
  return copyLink(page);
}

/** Follows a link in a browser of its own, chooses a password, and logs in. */
async function join(url, account, person = {}) {
  const permissions = ['clipboard-read', 'clipboard-write', 'geolocation'];
  const geolocation = { latitude: 21.05, longitude: -101.6, accuracy: 4 };
  const page = await app.visit(url, { ...DESKTOP, permissions, geolocation });
  await fill(page, { ...person, 'New password': PASSWORD, 'Repeat the password': PASSWORD });
  await page.keyboard.press('Enter');
  await button(page, 'Log in').click();
  await signInThroughForm(page, account, PASSWORD);
  return page;
}

async function setUpCompanies(page) {
  await shows(page, 'Before the first sample');
  await review(page, 'overview-empty');
  await link(page, 'Start').click();
  await button(page, 'Add laboratory').click();
  await fill(page, { Name: 'Suelo Sano', City: 'León' });
  await review(page, 'laboratory-dialog');
  await save(page);
  await tab(page, 'Overview');
  await link(page, 'Start').click();
  await button(page, 'Add distributor').click();
  await fill(page, { Name: 'Agro Norte' });
  await pick(page, 'Default laboratory', 'Suelo Sano');
  await save(page);
  await tab(page, 'Users');
  return {
    general: await invite(page, 'general', 'General manager', ['Distributor', 'Agro Norte']),
    lab: await invite(page, 'lab', 'Laboratory manager', ['Laboratory', 'Suelo Sano']),
  };
}

async function setUpDistributor(page) {
  await link(page, 'Administration').click();
  await tab(page, 'Zones');
  await button(page, 'Add zone').click();
  await fill(page, { Name: 'North' });
  await save(page);

  await link(page, 'Clients').click();
  await link(page, 'Add prospect').click();
  await page.getByLabel('Zone').selectOption({ label: 'North' });
  await fill(page, { 'Company name': FARM, 'Contact name': 'Owner', Email: 'owner@demo.example' });
  await fill(page, { Phone: '477 555 0171', City: 'León', State: 'Guanajuato' });
  await page.getByLabel('It is already a client').check();
  await button(page, 'Save').click();
  await shows(page, 'This installation sends no mail');

  await link(page, 'Kits').click();
  await button(page, 'Generate kits').first().click();
  await button(dialogOf(page), 'Generate kits').click();
  await shows(page, '24 kits selected');
  const card = await page
    .getByRole('listitem')
    .filter({ hasText: /(\d\s?){14}/ })
    .first()
    .innerText();
  const [kit] = /\d{14}/.exec(card.replaceAll(/[^\S\n]/g, ''));

  await link(page, 'Administration').click();
  await tab(page, 'Packages');
  await button(page, 'Add package').click();
  await fill(page, { Name: 'Berries' });
  await pick(page, 'Laboratory', 'Suelo Sano');
  await pick(page, 'Crops', 'Strawberry');
  await review(page, 'package-dialog');
  await save(page);
  await tab(page, 'Users');
  await button(page.getByRole('listitem').filter({ hasText: 'owner@' }), 'More actions').click();
  await button(page, 'New invitation link').click();
  return { kit, owner: await copyLink(page) };
}

async function takeSample(page, kit) {
  await link(page, 'Clients').click();
  await link(page, FARM).click();
  await button(page, 'Add area').first().click();
  await tapMap(page, [0.5, 0.2], [0.7, 0.2], [0.7, 0.5], [0.5, 0.5]);
  await button(page, 'Continue').click();
  await page.getByLabel('Name of the area').fill('First field');
  await save(page);
  await link(page, 'Management').click();
  await page.getByRole('radio', { name: 'Crop land' }).check();
  await pick(page, /^Crop$/, 'Strawberry');
  await fill(page, { 'Planting date': '2026-01-15', 'Harvest date': '2099-05-30' });
  await button(page, 'Save').click();
  await button(page, 'Take sample').click();
  await tapMap(page, [0.5, 0.5]);
  await page.getByRole('radio', { name: 'Initial' }).check();
  await page.getByLabel('Phenological stage').selectOption('Bloom');
  await page.getByLabel('Package').selectOption({ label: 'Berries' });
  await page.getByLabel('Kit code').fill(kit);
  await button(page, 'Finish sampling').click();
  await shows(page, 'Sample successfully registered');
}

async function publish(page, kit) {
  await page.getByLabel('Kit code').fill(kit);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /received under folio/ }).click();
  await page.getByRole('group', { name: 'pH', exact: true }).getByLabel('Value').fill('7,6');
  await button(page, 'Review and publish').click();
  await button(dialogOf(page), 'Publish').click();
  await shows(page, 'Measurement published');
}

test('an empty installation gets to a published result through its screens alone', async () => {
  const edafo = await startEdafo('serve', { EDAFO_DATA: removedAfterwards() });
  onTestFinished(() => edafo.stop());
  const [firstLink] = /http\S+token=\S+/.exec(edafo.output());
  const admin = await join(firstLink, 'first', {
    Name: 'First',
    'Last name': 'Operator',
    Email: 'first@demo.example',
  });
  const links = await setUpCompanies(admin);
  expect(await admin.getByText('Demo', { exact: true }).count()).toBe(0);

  const general = await join(links.general, 'general');
  const { kit, owner: ownersLink } = await setUpDistributor(general);
  await takeSample(general, kit);
  await publish(await join(links.lab, 'lab'), kit);

  const owner = await join(ownersLink, 'owner');
  await link(owner, '1 unread notification').click();
  await shows(owner, `The laboratory has published folio 1000001 (First field, ${FARM}).`);
  await link(owner, 'Results are ready').click();
  await shows(owner, 'Alkaline');
  await link(owner, '1 unread notification').waitFor({ state: 'detached' });

  await link(owner, 'Administration').click();
  await tab(owner, 'Export');
  const download = owner.waitForEvent('download');
  await button(owner, 'Download ZIP').click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(Buffer.from(files['csv/readings.csv']).toString()).toMatch(
    /,ph,property,.*,amount,false,7.6,/,
  );
  await review(owner, 'export');

  const stranger = await app.visit(firstLink);
  await shows(stranger, 'This link has expired');
  await button(stranger, 'Log in').click();
  await button(stranger, 'Forgot your password?').click();
  await shows(stranger, 'Ask whoever manages your account');
  expect(edafo.output().match(/token=/g), 'only the first link is ever printed').toHaveLength(1);
}, 400_000);
