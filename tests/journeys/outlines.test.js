import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shapeKey } from '../../src/domain/geometry/imported';
import { readAs } from '../../src/formats/readers';
import { button, DESKTOP, link, review, shows, tapMap, useApp } from '../support/browser';
import { INSIDE, plantedArea, SQUARE } from '../support/field-work';
import { realFiles } from '../support/real-files';

const app = useApp();
const FILES = realFiles('boundaries').filter(({ name }) =>
  ['au-polygonz-multipart.zip', 'us-field-with-hole.zip'].includes(name),
);

const field = async (name) => plantedArea(await app.as('owner'), await app.farmId(), name);
const stored = async ({ _id }) => (await (await app.as('owner')).get(`soilAreas/${_id}`)).soilArea;
const asColleague = async (path, { _id }, body) =>
  (await app.as('manager')).post(`soilAreas/${path}`, { id: _id, ...body });
const dialog = (page) => page.getByRole('dialog').last();
const ringsIn = ({ geometry }) => geometry?.coordinates.map(({ length }) => length);

async function choose(page, action) {
  await button(page, 'More actions').click();
  await button(dialog(page), action).click();
}
async function edit(page) {
  await choose(page, 'Redraw');
  await button(page, 'Edit its outline').click();
}
async function save(page) {
  await button(page, 'Redraw').click();
  await button(page, 'Take sample').waitFor();
}

test.each(FILES)('$name keeps its parts and holes through an edit', async ({ name, path }) => {
  const [owner, client] = [await app.as('owner'), await app.farmId()];
  const { areas } = await readAs('boundaries', readFileSync(path));
  const { geometry } = areas.find((area) => area.geometry.coordinates.flat().length > 1);
  await owner.post('soilAreas/import', { client, areas: [{ name, geometry }] });
  const search = { organizationId: client, name };
  const [area] = (await owner.post('soilAreas/get-areas-by-client-pwa-filtered', search)).soilAreas;

  const page = await app.visitAs('owner', `/territory/${area._id}`);
  await edit(page);
  await review(page, `edit-${name}`);
  await save(page);
  const saved = await stored(area);
  expect([shapeKey(saved), saved.areaSize]).toEqual([shapeKey(area), area.areaSize]);
});

test('a hole and a part are added, edited and removed, and an earlier outline is restored', async () => {
  const area = await field('Reshaped');
  await asColleague('set-targets', area, {
    targetLocations: [SQUARE[0], INSIDE].map(({ lat, lng }) => ({
      lat: lat + 1e-4,
      lng: lng + 1e-4,
    })),
  });
  const page = await app.visitAs('owner', `/territory/${area._id}`, DESKTOP);
  await edit(page);
  await button(page, 'Add a part or a hole').click();
  await tapMap(page, [0.44, 0.42], [0.56, 0.42], [0.56, 0.58], [0.44, 0.58]);
  await page.getByRole('radio', { name: 'Hole 1', checked: true }).waitFor();
  await button(page, 'Add a part or a hole').click();
  await tapMap(page, [0.8, 0.4], [0.9, 0.4], [0.9, 0.6]);
  await review(page, 'rings');
  await button(page, 'Redraw').click();
  await shows(dialog(page), '1 planned point lies outside');
  await shows(dialog(page), 'Point 2');
  await review(page, 'redraw-drops');
  await button(page, 'Redraw and remove').click();
  await button(page, 'Take sample').waitFor();
  const reshaped = await stored(area);
  expect([ringsIn(reshaped), reshaped.targetLocations.length]).toEqual([[2, 1], 1]);

  await edit(page);
  await page.getByRole('radio', { name: 'Part 2' }).check();
  await button(page, 'Remove Part 2').click();
  await button(page, 'Undo').click();
  await button(page, 'Remove Part 2').click();
  await page.getByRole('radio', { name: 'Hole 1' }).check();
  await button(page, 'Corner 1').click();
  await button(page, 'Remove the chosen corner').click();
  await save(page);
  // A closed triangle has four positions.
  expect((await stored(area)).geometry.coordinates).toMatchObject([[{ length: 5 }, { length: 4 }]]);

  await choose(page, 'Earlier outlines');
  await button(page, 'Restore').nth(1).waitFor();
  await review(page, 'earlier-outlines');
  await button(page, 'Restore').first().click();
  await shows(page, 'Outline restored');
  expect(shapeKey(await stored(area))).toBe(shapeKey(reshaped));
});

test("a colleague's outline or plan is shown before it is replaced, with and without signal", async () => {
  const area = await field('Contested');
  const page = await app.visitAs('owner', `/territory/${area._id}`);
  await edit(page);
  await asColleague('redraw', area, { polygons: SQUARE.slice(0, 3) });
  await button(page, 'Redraw').click();
  await shows(dialog(page), '2.31 Ha');
  await review(page, 'outline-conflict');
  await button(page, 'Keep mine').click();
  await button(page, 'Plan points').click();
  expect((await stored(area)).polygon).toEqual(SQUARE);

  await tapMap(dialog(page), [0.6, 0.6], [0.4, 0.4]);
  await asColleague('set-targets', area, { targetLocations: [INSIDE] });
  await button(page, 'Use this plan').click();
  await shows(dialog(page), /^1 point$/);
  await page.route('**/api/**', (route) => route.abort());
  await button(page, 'Keep mine').click();
  await link(page, '1 unsent item').waitFor();
  await page.setViewportSize({ width: 360, height: 740 });
  const isCut = (title) => title.scrollWidth > title.clientWidth;
  expect(await page.locator('h1').evaluate(isCut)).toBe(false);

  await review(page, 'unsent-title', { walking: true });

  await asColleague('redraw', area, { polygons: SQUARE.slice(0, 3) });
  await page.unrouteAll();
  await page.goto('/sync');
  await button(page, 'Compare the changes').click();
  await shows(dialog(page), '1 planned point lies outside');
  await review(page, 'plan-conflict');
  await button(page, 'Keep mine').click();
  await shows(page, 'Everything has been sent');
  expect((await stored(area)).targetLocations).toHaveLength(1);
});
