import { expect, test } from 'vitest';
import { button, review, shows, useApp } from '../support/browser';
import { plantedArea } from '../support/field-work';
import { chooseFile } from '../support/sheets';

const app = useApp();

const YEARS = [2020, 2021, 2022, 2023, 2024];
/** Enough points in a second field for the file to need two batches. */
const GRID = Array.from(
  { length: 1800 },
  (_, at) => `G${at},Old north,2019-05-${13 + (at % 2)},6.5,2.0,10`,
);
const FILE = [
  'Sample,Field,Date,pH,Organic matter,Novus ignotus (copies/g)',
  ...YEARS.map(
    (year, at) => `${year},la cienega,${year}-05-20,${6 + at / 10},2.${at},${1000 * 3 ** at}`,
  ),
  'X,Sold long ago,2020-05-20,7,3,5',
  ...GRID,
  'Mean,,,6.5,2.0,10',
].join('\n');

test('an owner imports five years of history, sees it, cannot double it and takes it back', async () => {
  const owner = await app.as('owner');
  const client = await app.farmId();
  const area = await plantedArea(owner, client, 'La Ciénega');
  await plantedArea(owner, client, 'A new north');
  const page = await app.visitAs('owner', `/area/${area._id}`);
  const dialog = page.getByRole('dialog', { name: 'Import past results' });
  await button(page, 'Import past results').waitFor();
  await review(page, 'past-empty-profile');
  await button(page, 'Import past results').click();
  await shows(dialog, 'Earlier imports');
  await chooseFile(dialog, 'history.csv', FILE);
  await dialog.getByLabel('Source').fill('Valley Lab');
  await shows(dialog, 'Answer the questions about the columns.');
  await shows(dialog, '1 row at the end is named as a total or a mean');
  await review(page, 'past-questions');
  await dialog.getByLabel('Unit: Organic matter').selectOption('%');
  await dialog
    .getByLabel('Read a column that is left out')
    .selectOption('Novus ignotus (copies/g)');
  await dialog.getByLabel(/^Test: Novus/).selectOption('New threat: Novus ignotus');
  await shows(dialog, '1801 rows have no area');
  await button(
    dialog.getByRole('listitem').filter({ hasText: 'Old north' }),
    'Choose area',
  ).click();
  await page.getByRole('button', { name: /A new north/ }).click();
  await dialog.getByLabel('Depth in cm').fill('0-20');
  await shows(dialog, '5415 values are new.');
  await dialog.getByText('5415 values are new.').scrollIntoViewIfNeeded();
  await review(page, 'past-preview');

  // The second batch is stored, and every reply to it is lost.
  let calls = 0;
  await page.route('**/results/import-history', async (route) => {
    if (++calls === 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await button(dialog, 'Import 5415 values').click();
  await shows(dialog, 'The import stopped partway.');
  await page.unroute('**/results/import-history');
  await button(dialog, 'Continue importing').click();
  await shows(dialog, '5415 values imported.');
  await shows(dialog, '5415 values · 2 areas');
  await review(page, 'past-done');
  await button(dialog, 'Close').last().click();
  await shows(page, 'Imported history: Valley Lab');
  await shows(page, 'Novus ignotus');
  await review(page, 'past-profile');
  const rowsOf = async () =>
    (await owner.post('results/table', { areaId: area._id, test: 'ph' })).rows;
  expect((await rowsOf()).map(({ value, depthBottom }) => [value, depthBottom])).toEqual(
    [6.4, 6.3, 6.2, 6.1, 6].map((value) => [value, 20]),
  );

  await page.goto(`${app.url}/analysis-list`);
  await button(page, 'Import past results').waitFor();
  await review(page, 'past-list');
  await button(page, 'Import past results').click();
  await chooseFile(dialog, 'history.csv', FILE);
  await dialog.getByLabel('Depth in cm').fill('0-20');
  await shows(dialog, '5415 values are already here');
  expect(await button(dialog, 'Import').isDisabled()).toBe(true);
  await button(dialog, 'Cancel').click();

  await button(page, 'Import past results').click();
  await button(dialog.getByRole('listitem').filter({ hasText: 'Valley Lab' }), 'Take back').click();
  await button(page, 'Take back this import').click();
  await shows(page, '5415 values removed.');
  expect(await rowsOf()).toEqual([]);
});
