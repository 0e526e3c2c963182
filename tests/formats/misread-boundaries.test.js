import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { asGiven, editableRings, measureRings } from '../../src/domain/geometry/edited-outline';
import { measureOutline } from '../../src/domain/geometry/given-outline';
import { distance } from '../../src/domain/geometry/point';
import { writeKml } from '../../src/formats/boundaries/write';
import { readAs } from '../../src/formats/readers';
import { recognise } from '../../src/formats/recognise';
import { feature, geoJson, shapefile, square } from '../support/shapes';

const fixture = (name) => readFileSync(`tests/fixtures/boundaries/${name}`);
const read = (file) => readAs('boundaries', Buffer.from(file));
const namesOf = ({ areas, nameField }) => areas.map(({ properties }) => properties[nameField]);
/** Our sphere differs from the ellipsoid by up to 0.6 %. */
const expectSize = ({ ha }, onEllipsoid) =>
  expect(Math.abs(ha / onEllipsoid - 1)).toBeLessThan(0.006);
const FIELD = square(-50, 0, 0.01);

test.each([
  ['datum.zip', { lat: 20.6, lng: -101.2 }, 18.466],
  ['far-off.zip', { lat: -26.2, lng: 29.1 }, 17.717],
])('%s lands in its place', async (name, centre, ha) => {
  const [area] = (await read(fixture(name))).areas;
  expect(distance(area.location, centre)).toBeLessThan(10);
  expectSize(area, ha);
});

test('a size never names an area', async () => {
  expect(namesOf(await read(fixture('size-as-name.zip')))).toEqual([
    'XX-0000001-AAAA',
    'XX-0000001-BBBB',
  ]);
  const fieldOf = async (own) =>
    (await read(geoJson([feature('Polygon', [FIELD], own)]))).nameField;
  for (const own of [{ NUM_AREA: 42 }, { area_no: 4.5 }, { label: '12.5 ha' }, { lote: 12.3456 }]) {
    expect(await fieldOf(own)).toBe(null);
  }
  expect([await fieldOf({ area_id: 7 }), await fieldOf({ talhao: '1.2' })]).toEqual([
    'area_id',
    'talhao',
  ]);
});

test('archives within archives are read, within one limit on size and one on depth', async () => {
  expectSize((await read(fixture('nested-zip.zip'))).areas[0], 42.332);
  const inner = shapefile({ A: [FIELD] });
  const wrap = (bytes) => zipSync({ 'a.zip': bytes });
  expect(
    namesOf(await read(zipSync({ ...unzipSync(shapefile({ B: [FIELD] })), 'a.zip': inner }))),
  ).toEqual(['B', 'A']);
  await expect(read(wrap(wrap(wrap(inner))))).rejects.toThrow('nested_archive');
  const large = Buffer.from(
    zipSync({ 'a.shp': unzipSync(inner)['Farm/LOTES.SHP'], 'a.bin': new Uint8Array(9) }),
  );
  large.writeUInt32LE(70 * 2 ** 20, large.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(zipSync({ 'a.zip': large, 'b.zip': large }))).rejects.toThrow(
    'unzipped_too_large',
  );
});

test('an image overlay is not a field', async () => {
  const found = await read(fixture('overlay.kml'));
  expect([namesOf(found), found.skipped]).toEqual([['Lote 1'], []]);
});

test('a code page is understood as programs spell it', async () => {
  expect(namesOf(await read(fixture('code-page.zip')))).toEqual(['Peña']);
  const files = unzipSync(fixture('code-page.zip'));
  const pages = {
    88591: 'Peña',
    'ANSI 1252': 'Peña',
    CP1250: 'Peńa',
    'ISO-8859-2\r\n': 'Peńa',
    System: 'Peña',
  };
  for (const [page, name] of Object.entries(pages)) {
    expect(namesOf(await read(zipSync({ ...files, 'a.cpg': Buffer.from(page) })))).toEqual([name]);
  }
});

test('a known format is refused by its name, alone or zipped', async () => {
  const files = {
    ISOXML: fixture('format.xml'),
    GML: '<ogr:FeatureCollection xmlns:gml="http://www.opengis.net/gml/3.2"/>',
    TopoJSON: '{"type":"Topology","objects":{}}',
    'AutoCAD DXF': '  0\r\nSECTION\r\n  2\r\nHEADER',
    'MapInfo MIF': 'Version 300\nCharset "Neutral"',
    FlatGeobuf: 'fgb\x03fgb\x01',
    RAR: 'Rar!\x1a\x07',
  };
  for (const [value, text] of Object.entries(files)) {
    const file = Buffer.from(text);
    for (const bytes of [file, zipSync({ a: file, 'b.xml': Buffer.from('<XFC/>') })]) {
      await expect(recognise(bytes)).rejects.toMatchObject({
        problem: { cause: 'other_format', value },
      });
    }
  }
});

test('every layer of a GeoPackage is read, each in its own grid', async () => {
  const zipped = fixture('two-layers.gpkg.zip');
  const bytes = unzipSync(zipped)['fields.gpkg'];
  expect(await recognise(bytes)).toBe('boundaries');
  const found = await read(bytes);
  expect(await read(zipped)).toEqual(found);
  expect([namesOf(found), found.skipped[0].reason]).toEqual([['Peñón', 'São João'], 'no_geometry']);
  expect(distance(found.areas[0].location, { lat: 20.605, lng: -101.195 })).toBeLessThan(1);
  expect(found.areas.map(({ ha }) => ha)).toEqual(
    [86.8, 123.64].map((ha) => expect.closeTo(ha, 1)),
  );
  await expect(read(bytes.subarray(0, 5000))).rejects.toThrow('damaged_file');
  await expect(read(fixture('curved.gpkg.zip'))).rejects.toThrow('curved_shapes');
});

test('a sliver that rounding would pinch is read, stored, edited and exported whole', async () => {
  const [area] = (await read(fixture('sliver.geojson'))).areas;
  expectSize(area, 30.088);
  const { geometry } = JSON.parse(fixture('sliver.geojson')).features[0];
  const { outline } = measureOutline({ geometry });
  expect(outline.geometry).toEqual(area.geometry);
  expect(measureRings(editableRings(outline)).outline.geometry).toEqual(area.geometry);
  expect((await read(writeKml([{ ...outline, name: 'A' }]))).areas[0].geometry).toEqual(
    area.geometry,
  );
});

test('a corner that nearly touches an edge never makes an outline cross itself', () => {
  const digits = fc.integer({ min: 1, max: 999_999 }).map((value) => value / 1e9);
  fc.assert(
    fc.property(digits, digits, fc.constantFrom(1e-6, 1e-8, 1e-10), (x, rise, gap) => {
      const corners = [
        [0, 0],
        [0.01, rise],
        [0.01, 0.01],
        [0.005, rise / 2 + gap],
        [0, 0.01],
      ];
      const ring = corners.map(([east, north]) => [-55.4 + x + east, -12.6 + x + north]);
      const polygon = ring.map(([lng, lat]) => ({ lat, lng }));
      const geometry = { type: 'MultiPolygon', coordinates: [[ring]] };
      for (const first of [
        measureOutline({ polygon }),
        measureOutline({ geometry }),
        measureRings([polygon]),
      ]) {
        expect(first.fault).toBeUndefined();
        expect(measureOutline(asGiven(first.outline)).fault).toBeUndefined();
      }
    }),
    { seed: 7, numRuns: 200 },
  );
});
