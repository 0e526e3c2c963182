import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { receivedSample } from '../support/field-work';
import { shapefile, square } from '../support/shapes';
import { workbook } from '../support/sheets';
import { DESKTOP } from './support/page';
import { appSite } from './support/sites';

const CHOOSE = 'Choose a file';

export function importsSuite({ demo, engine, page, asOldest }) {
  test('a GeoPackage is read, and a zipped shapefile becomes an area', async () => {
    const owner = await demo.as('owner');
    const name = `Peñón ${engine}`;
    // The server refuses a shape that it has already, so each engine's field is elsewhere.
    const x = 229_000 + 500 * engine.length;
    const fields = { [name]: [square(x, 2_333_000, 400), square(x + 100, 2_333_100, 100)] };
    await page.openAs(owner, await appSite(demo.url, asOldest), '/territory');
    await page.press('More actions');
    await page.press('Import boundaries');
    await page.pick(CHOOSE, 'a.zip', readFileSync('tests/fixtures/boundaries/two-layers.gpkg.zip'));
    await page.shows('Peñón · São João');
    await page.pick('Change', 'lotes.zip', shapefile(fields, { encoding: 'latin1' }));
    await page.shows('Which grid is it in?');
    await page.fill('Coordinate system', 'utm 14n');
    await page.press('WGS 84 / UTM 14N (EPSG:32614)');
    await page.has('.map[data-ready="true"]');
    await page.review('boundaries');
    await page.press('Import 1 area');
    await page.shows('1 area imported');
    const search = { organizationId: await demo.farmId() };
    const { soilAreas } = await owner.post('soilAreas/get-areas-by-client', search);
    expect(soilAreas.find((area) => area.name === name).areaSize).toBeCloseTo(15, 0);
  });

  test('a workbook of results becomes a draft', async () => {
    const { _id, container } = await receivedSample(demo, { name: `Workbook ${engine}` });
    const site = await appSite(demo.url, asOldest);
    const rows = [
      ['Muestra', 'pH', 'M.O. %'],
      [container.code, '6,5', 2.25],
    ];
    await page.openAs(await demo.as('technician'), site, '/lab', DESKTOP);
    await page.press('Import results');
    await page.pick(CHOOSE, 'suelos.xlsx', await workbook({ Suelos: rows }));
    await page.shows(/pH.* 6\.5 · Organic matter.* 2\.25/);
    await page.review('workbook');
    await page.press('Save 1 draft');
    await page.shows('1 draft saved');
    await page.open(`${site.url}/lab/sample/${_id}`, DESKTOP);
    expect(await page.valueOf('Value', 'pH')).toBe('6.5');
  });
}
