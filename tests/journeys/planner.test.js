import { expect, test } from 'vitest';
import { addDays, localDay, mondayOf } from '../../src/domain/dates';
import { offset } from '../../src/domain/geometry/point';
import { button, link, review, shows, useApp } from '../support/browser';
import { INSIDE } from '../support/field-work';
import { newcomer } from '../support/people';
import { dividedArea } from '../support/visits';

const app = useApp();

test("a coordinator plans next week across clients, and the sampler's day works with no signal", async () => {
  const [sampler, manager] = [await app.as('sampler'), await app.as('manager')];
  await newcomer(app, await app.as('general'), sampler.user.role);
  const { userId } = sampler.user;
  const client = await app.farmId();
  const other = (await manager.post('planner/get')).clients.find(({ _id }) => _id !== client)._id;
  const plot = async (name, owner, east) => {
    const place = { client: owner, name, location: offset(INSIDE, east, 0) };
    return (await sampler.post('soilAreas/create-point-area', place)).soilArea;
  };
  const areas = [
    await plot('A far', client, 9000),
    await plot('B near', other, -3000),
    await plot('C middle', other, 4000),
    await dividedArea(sampler, client, 75, 'D gridded'),
    await plot('E contested', client, 20_000),
  ];
  for (const { _id, client: owner } of areas)
    await manager.post('soilAreas/assign', { client: owner, areaIds: [_id], userId });
  const tuesday = addDays(mondayOf(localDay()), 8);

  const page = await app.visitAs('coordinator', '/planner');
  await button(page, 'Next week').click();
  for (const { name } of areas) await page.getByRole('checkbox', { name }).check();
  await review(page, 'planner');
  await manager.post('planner/plan', { areaIds: [areas[4]._id], userId, day: addDays(tuesday, 1) });
  await button(page, 'Plan 5 areas').click();
  const dialog = page.getByRole('dialog');
  const tuesdayIn = (scope) =>
    scope.getByRole('group', { name: 'Demo Sampler' }).getByRole('button', { name: /^Tue/ });
  await tuesdayIn(dialog).click();
  await dialog.getByRole('alert').getByText('E contested').waitFor();
  await review(page, 'planner-conflict');
  await button(dialog, 'Leave these out').click();
  await tuesdayIn(dialog).click();
  await dialog.waitFor({ state: 'detached' });
  await page.keyboard.press('Tab');
  expect(await page.locator('main :focus').count()).toBe(1);
  await tuesdayIn(page).getByText('12 bags').click();
  await shows(page, 'Tick all 4 shown');
  await review(page, 'planner-day');
  await button(page, 'Map').click();
  await page.getByRole('button', { name: /A far.*0 ticked/ }).click();
  await button(page, 'Plan 1 area').waitFor();
  await review(page, 'planner-map');

  const { lat: latitude, lng: longitude } = offset(INSIDE, 12_000, 0);
  const geolocation = { latitude, longitude };
  const phone = await app.visitAs('sampler', '/field/areas', {
    geolocation,
    serviceWorkers: 'allow',
  });
  const day = phone.getByRole('region', { name: /^Tuesday/ }).last();
  await button(day, 'Prepare this day for the field').click();
  await shows(phone, 'All of this day is on this device');
  await phone.evaluate(() => navigator.serviceWorker.ready);
  await phone.context().setOffline(true);
  await phone.reload();
  await shows(phone, 'from where you are');
  await day.getByText('12 kits').waitFor();
  expect(await day.getByRole('link').allTextContents()).toEqual([
    'A far',
    'C middle',
    'D gridded',
    'B near',
  ]);
  await review(phone, 'my-days');
  await link(day, 'D gridded').click();
  await phone.waitForURL(`**/visit/${areas[3]._id}`);
});
