import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installFromDebian } from '../../scripts/support/debian';
import { layerAsGeoJson } from '../../src/formats/layers/layer';
import { layerAsShapefile } from '../../src/formats/layers/shapefile';
import { classesLayer, placesLayer } from '../../src/parts/field-map/export/layers';
import { square } from '../support/shapes';

const hasGdal = () => spawnSync('ogr2ogr', ['--version']).status === 0;
const folder = mkdtempSync(join(tmpdir(), 'edafo-layers-'));
beforeAll(() => hasGdal() || installFromDebian('gdal-bin'), 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** The features of a layer, as GDAL reads them from our shapefile. */
async function throughGdal(layer, skip) {
  if (!hasGdal()) skip('GDAL is not installed');
  const path = join(folder, 'layer.zip');
  writeFileSync(path, Buffer.from(await (await layerAsShapefile(layer, 'layer')).arrayBuffer()));
  const args = ['-f', 'GeoJSON', '-lco', 'RFC7946=YES', '/vsistdout/', `/vsizip/${path}`];
  return JSON.parse(execFileSync('ogr2ogr', args, { encoding: 'utf8' })).features;
}

const HOLED = [square(-55, -20, 0.5), square(-54.875, -19.875, 0.125).toReversed()];
const SPLIT = { type: 'MultiPolygon', coordinates: [HOLED, [square(-54, -20, 0.25)]] };
const PLAIN = { type: 'MultiPolygon', coordinates: [[square(-53, -20, 0.25)]] };
const reading = (place, value, more) => ({
  place,
  value,
  outcome: 'amount',
  qualifier: null,
  unit: 'copies/g',
  ...more,
});
const threat = (test, readings) => ({
  test,
  kind: 'threat',
  unit: 'copies/g',
  depth: { top: 0, bottom: 20 },
  readings,
});
const SERIES = [
  threat('Fusarium oxysporum', [reading(0, 3.2e15), reading(1, 0.125, { qualifier: '<' })]),
  threat('Fusarium oxysporum f. sp. cubense', [reading(0, null, { outcome: 'notDetected' })]),
  { ...threat('Subsoil only', [reading(0, 5)]), depth: { top: 20, bottom: 40 } },
];
const places = [
  {
    label: '#1 Baixada São João',
    location: { lat: -19.6, lng: -54.6 },
    geometry: SPLIT,
    hectares: 12.5,
  },
  { label: '#2', location: { lat: -19.9, lng: -52.9 }, geometry: PLAIN, hectares: 2 },
];
const SCENE = {
  values: { date: '2026-03-01', places, series: SERIES },
  series: SERIES[0],
  unit: 'copies/g',
  breaks: [1000],
  zones: [],
};
const titleOf = ({ test }) => test;

test('GDAL reads cells with their holes, parts and values, and what was not detected is no 0', async ({
  skip,
}) => {
  const [first, second] = await throughGdal(placesLayer(SCENE, 'cells', titleOf), skip);
  expect(first.geometry).toEqual(SPLIT);
  expect(first.properties).toEqual({
    part: '#1 Baixada São João',
    date: '2026-03-01',
    depth_cm: '0-20',
    hectares: 12.5,
    fusarium_o: 3.2e15,
    q_fusarium: null,
    fusarium_2: null,
    q_fusari_2: 'notDetected',
  });
  expect(second.geometry.coordinates).toEqual(PLAIN.coordinates[0]);
  expect(second.properties).toMatchObject({ fusarium_o: 0.125, q_fusarium: '<' });
});

test('GDAL reads points where GeoJSON has them', async ({ skip }) => {
  const layer = placesLayer(SCENE, 'points', titleOf);
  const written = JSON.parse(layerAsGeoJson(layer)).features;
  const shapes = (features) => features.map(({ geometry }) => geometry);
  expect(shapes(await throughGdal(layer, skip))).toEqual(shapes(written));
  expect(written[1]).toMatchObject({
    geometry: { coordinates: [-52.9, -19.9] },
    properties: { 'Fusarium oxysporum, copies/g': 0.125 },
  });
});

test('a rate map gives each class the rate that was typed for it', async ({ skip }) => {
  const layer = classesLayer(SCENE, titleOf, { product: 'Cal', unit: 'kg/ha', byRank: [0, 1500] });
  expect((await throughGdal(layer, skip)).map(({ properties }) => properties)).toMatchObject([
    { rate: 1500, rate_unit: 'kg/ha', product: 'Cal', class: 2, at_least: 1000, under: null },
    { rate: 0, class: 1, at_least: null, under: 1000 },
  ]);
});
