import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distance } from '../../src/domain/geometry/point';
import { readAs } from '../../src/formats/readers';
import { feature, geoJson, shapefile, square } from '../support/shapes';

/** Each has a place, its coordinates in the grid and both wordings of the grid, from GDAL 3.6. */
const GRIDS = JSON.parse(readFileSync('tests/fixtures/boundaries/grids.json', 'utf8'));
const BEIJING_1954 = GRIDS.pop();

const inGrid = (name, ...positions) =>
  readAs(
    'boundaries',
    Buffer.from(
      geoJson(
        positions.map((at) => feature('Point', at)),
        { crs: name },
      ),
    ),
  );
const wordings = ({ code, esri, ogc }) => [`EPSG:${code}`, esri, ogc];

test.each(GRIDS)('EPSG:$code lands where GDAL puts it, however it is worded', async (grid) => {
  for (const name of wordings(grid)) {
    const { points } = await inGrid(name, grid.at);
    expect(distance(points[0].location, grid), name).toBeLessThan(3);
  }
});

test('a datum with no good shift is refused by name', async () => {
  for (const name of wordings(BEIJING_1954)) {
    await expect(inGrid(name, BEIJING_1954.at)).rejects.toMatchObject({
      problem: { cause: 'unplaced_grid', value: expect.stringMatching(/Beijing.1954/) },
    });
  }
});

test('a projection that is not known to be undone rightly is refused by name', async () => {
  const prj = GRIDS[0].esri.replace('Gauss_Kruger"]', 'Bonne"]');
  const file = shapefile({ A: [square(...GRIDS[0].at, 100)] }, { prj });
  await expect(readAs('boundaries', file)).rejects.toMatchObject({
    problem: { cause: 'unplaced_grid', value: expect.stringContaining('DHDN') },
  });
});

test('each feature gets the shift of its region, and one that is in none is skipped', async () => {
  const { points, skipped } = await inGrid('EPSG:4267', [-101.2, 20.6], [-120, 37], [10, 50]);
  const expected = [
    { lng: -101.2003551, lat: 20.6005924 },
    { lng: -120.000971, lat: 36.9999256 },
  ];
  expect(points.map(({ location }, at) => distance(location, expected[at]) < 1)).toEqual([
    true,
    true,
  ]);
  expect(skipped.at(-1).reason).toBe('unplaced');
});

test('a datum of its own is placed by the shift that it states, and is refused without one', async () => {
  const greek = GRIDS.find(({ code }) => code === 2100);
  const own = greek.esri.replace('D_GGRS_1987', 'Farm');
  const stated = own.replace('298.257222101]', '$&,TOWGS84[-199.87,74.79,246.62,0,0,0,0]');
  expect(distance((await inGrid(stated, greek.at)).points[0].location, greek)).toBeLessThan(1);
  await expect(inGrid(own.replace('6378137.0', '6378388.0'), greek.at)).rejects.toThrow(
    'unplaced_grid',
  );
});
