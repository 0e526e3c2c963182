import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ringsOf } from '../../src/domain/geometry/boundary';
import { shapeKey } from '../../src/domain/geometry/imported';
import { FileError } from '../../src/domain/imports';
import { GRID_NAMES } from '../../src/formats/boundaries/grid-names';
import { writeGeoJson, writeGpx, writeKml } from '../../src/formats/boundaries/write';
import { readAs } from '../../src/formats/readers';
import { cleanText } from '../../src/formats/text';
import { feature, geoJson, shapefile, square } from '../support/shapes';

const SEEDED = { seed: 7, numRuns: 40 };
const read = (file, options) => readAs('boundaries', Buffer.from(file), options);
const namesOf = ({ areas, nameField }) => areas.map(({ properties }) => properties[nameField]);
const structureOf = ({ geometry }) => geometry.coordinates.map((rings) => rings.length);
const keyOf = (area) => shapeKey({ ...area, polygon: [] });

/** 123.64 ha: a hundredth of a degree each way, on the equator. */
const FIELD = square(-50, 0, 0.01);
const HOLE = square(-49.998, 0.002, 0.005);
const placemark = (inner) =>
  `<kml xmlns="http://www.opengis.net/kml/2.2"><Placemark>${inner}</Placemark></kml>`;
const kmlPolygon = (text) =>
  `<Polygon><outerBoundaryIs><LinearRing><coordinates>${text}</coordinates></LinearRing></outerBoundaryIs></Polygon>`;
const gpxTrack = (...segments) =>
  `<gpx><trk><name>Walk</name>${segments.map((points) => `<trkseg>${points.map(([x, y]) => `<trkpt lat="${y}" lon="${x}"/>`).join('')}</trkseg>`).join('')}</trk></gpx>`;

/** Stars around distinct centres, some with a hole, so that they are always valid. */
const polygons = fc
  .record({
    lng: fc.integer({ min: -170, max: 170 }),
    lat: fc.integer({ min: -70, max: 70 }),
    parts: fc.array(
      fc.tuple(
        fc.array(fc.integer({ min: 50, max: 99 }), { minLength: 5, maxLength: 20 }),
        fc.boolean(),
      ),
      { minLength: 1, maxLength: 3 },
    ),
  })
  .map(({ lng, lat, parts }) =>
    parts.map(([radii, hasHole], part) => {
      const x = lng + part * 0.03;
      const star = radii.map((radius, at) => {
        const angle = (2 * Math.PI * at) / radii.length;
        return [x + radius * 1e-4 * Math.cos(angle), lat + radius * 1e-4 * Math.sin(angle)];
      });
      return [[...star, star[0]], ...(hasHole ? [square(x, lat, 0.001)] : [])];
    }),
  );

test('a round trip through GeoJSON or KML keeps shapes and names', async () => {
  const names = fc
    .string({ unit: 'grapheme', maxLength: 30 })
    .map((text) => cleanText(`<a> & "${text}" ]]>`));
  await fc.assert(
    fc.asyncProperty(polygons, names, async (coordinates, name) => {
      const [area] = (await read(geoJson([feature('MultiPolygon', coordinates)]))).areas;
      expect(structureOf(area).sort()).toEqual(coordinates.map((rings) => rings.length).sort());
      for (const write of [writeGeoJson, writeKml]) {
        const again = await read(write([{ ...area, name, polygon: [] }]));
        expect([namesOf(again), again.areas[0].geometry]).toEqual([[name], area.geometry]);
      }
    }),
    SEEDED,
  );
});

test('a shape is the same whatever its format, winding, first corner and order of rings', async () => {
  await fc.assert(
    fc.asyncProperty(polygons, fc.nat(), fc.boolean(), async (coordinates, turn, flip) => {
      const rings = coordinates.flat().map((ring) => {
        const corners = flip ? ring.slice(1).reverse() : ring.slice(1);
        return corners.map((_corner, at) => corners[(at + turn) % corners.length]);
      });
      const [plain] = (await read(geoJson([feature('MultiPolygon', coordinates)]))).areas;
      const [odd] = (await read(shapefile({ Lote: rings.reverse() }))).areas;
      expect(keyOf(odd)).toBe(keyOf(plain));
      expect(odd.ha).toBeCloseTo(plain.ha, 4);
    }),
    SEEDED,
  );
});

test('a damaged file is read or refused, and never crashes a reader', async () => {
  const files = [
    geoJson([feature('MultiPolygon', [[FIELD, HOLE]], { name: 'A' })]),
    writeKml([{ name: 'A', polygon: [], geometry: { coordinates: [[FIELD, HOLE]] } }]),
    gpxTrack(FIELD),
    shapefile({ A: [FIELD, HOLE] }),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      fc.nat(),
      fc.integer({ min: 0, max: 255 }),
      fc.boolean(),
      async (file, at, byte, cut) => {
        const bytes = Buffer.from(file);
        bytes[at % bytes.length] = byte;
        await read(cut ? bytes.subarray(0, at % bytes.length) : bytes).catch((error) =>
          expect(error).toBeInstanceOf(FileError),
        );
      },
    ),
    { ...SEEDED, numRuns: 400 },
  );
});

test('each feature that is skipped has its reason', async () => {
  const bowTie = [
    [0, 0],
    [0.01, 0.01],
    [0.01, 0],
    [0, 0.02],
    [0, 0],
  ];
  const { areas, skipped, points } = await read(
    geoJson([
      feature('Point', [-50, 1]),
      feature('Polygon', [FIELD, HOLE]),
      feature('Polygon', [bowTie]),
      feature('Polygon', [square(20, 100, 0.01)]),
      feature('Polygon', [
        [
          [0, 0],
          [1, 1],
          [0, 0],
        ],
      ]),
      feature('Polygon', [
        [
          [0, 0],
          [null, 1],
          [1, 1],
          [1, 0],
        ],
      ]),
      { type: 'Feature', geometry: null },
      feature('LineString', [
        [0, 0],
        [0, 0.01],
      ]),
      feature('MultiPolygon', [[FIELD], [HOLE]]),
      feature('Polygon', [FIELD, square(-49.995, 0.005, 0.01)]),
      feature('Polygon', [square(0, 0, 30)]),
      feature('Polygon', [square(0, 0, 0.000001)]),
    ]),
  );
  expect(areas.map(({ index, ha }) => [index, ha])).toEqual([
    [1, expect.closeTo(123.64 * 0.75, 1)],
  ]);
  expect(skipped.map(({ reason }) => reason).join(' ')).toBe(
    'point crossed out_of_range too_few_points bad_coordinates no_geometry line overlapping crossed too_large no_area',
  );
  expect(points[0].location).toEqual({ lat: 1, lng: -50 });
});

test('a hole that touches the edge, a spike and a tiny knot are repaired', async () => {
  const [a, b, c, d] = FIELD;
  const rings = {
    touching: [a, [-49.996, 0.002], [-49.998, 0.004], a, d, c, b, a],
    spike: [a, b, [-49.9, 0], b, c, d, a],
    knot: [a, [b[0] + 3e-7, 0], [b[0], -3e-7], c, d, a],
  };
  const { areas } = await read(
    shapefile(Object.fromEntries(Object.entries(rings).map(([name, ring]) => [name, [ring]]))),
  );
  expect(areas.map(structureOf)).toEqual([[2], [1], [1]]);
  expect(areas.map(({ ha }) => ha)).toEqual(
    [116.23, 123.64, 123.64].map((ha) => expect.closeTo(ha, 1)),
  );
});

test('metres with no grid, or with one that does not fit them, are asked about', async () => {
  const metres = [square(500_000, 0, 100)];
  const degrees = 'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984"]]';
  const crs = (name) => ({ crs: { type: 'name', properties: { name } } });
  for (const file of [
    shapefile({ A: metres }),
    shapefile({ A: metres }, { prj: degrees }),
    shapefile({ A: metres }, { prj: 'LOCAL_CS["Farm grid"]' }),
    geoJson([feature('Polygon', metres)]),
  ]) {
    await expect(read(file)).rejects.toThrow('grid_needed');
    const [{ ha, location }] = (await read(file, { crs: 'EPSG:32614' })).areas;
    expect([ha, location.lng]).toEqual([expect.closeTo(1, 1), expect.closeTo(-99, 2)]);
  }
  await expect(read(geoJson([feature('Polygon', [FIELD])], crs('EPSG:32614')))).rejects.toThrow(
    'grid_needed',
  );
  await expect(read(shapefile({ A: metres }), { crs: 'EPSG:1' })).rejects.toThrow('unknown_grid');
  const stated = geoJson([feature('Polygon', metres)], crs('urn:ogc:def:crs:EPSG::6368'));
  expect((await read(stated, { crs: 'EPSG:32614' })).areas[0].location.lng).toBeCloseTo(-105, 2);
});

test('a .prj with an old datum lands where its EPSG code does', async () => {
  const fields = { A: [square(400_000, 8_300_000, 100)] };
  const prj = [
    'PROJCS["SAD_1969_UTM_Zone_23S",GEOGCS["GCS_South_American_1969",DATUM["D_South_American_1969"',
    'SPHEROID["GRS_1967_Truncated",6378160.0,298.25]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]]',
    'PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000],PARAMETER["False_Northing",10000000]',
    'PARAMETER["Central_Meridian",-45],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0],UNIT["Meter",1]]',
  ].join();
  const { areas } = await read(shapefile(fields, { prj }));
  expect(areas).toEqual((await read(shapefile(fields), { crs: 'EPSG:29193' })).areas);
});

test('every grid that is offered by name is known', async () => {
  // These two are on old datums, which hold only in their own countries.
  const within = { 'EPSG:27700': [400_000, 300_000], 'EPSG:28992': [155_000, 463_000] };
  for (const { code } of GRID_NAMES) {
    const file = geoJson([feature('Point', within[code] ?? [500_000, 2_000_000])]);
    await expect(read(file, { crs: code }), code).resolves.toBeDefined();
  }
});

test('a shapefile keeps its accents without a .cpg, drops deleted records, and must be whole', async () => {
  const fields = { Peñón: [FIELD], '*Gone': [HOLE], 'São João': [HOLE] };
  for (const encoding of ['utf8', 'latin1']) {
    expect(namesOf(await read(shapefile(fields, { encoding })))).toEqual(['Peñón', 'São João']);
  }
  await expect(read(shapefile(fields, { cut: 20 }))).rejects.toThrow('damaged_file');
});

test.each([
  ['A&B', 'A&B'],
  ['Lote 3&', 'Lote 3&'],
  ['R&amp;D && lt', 'R&D && lt'],
  ['A&B; &#209; &#3x;', 'A&B; Ñ &#3x;'],
  ['<![CDATA[A&amp;B]]>', 'A&amp;B'],
])('a KML name that is written %s is read as %s', async (written, name) => {
  const link = '<styleUrl kind="a&b">https://example.test/?a=1&b=2</styleUrl>';
  const found = await read(
    placemark(`<name>${written}</name>${link}${kmlPolygon(FIELD.join(' '))}`),
  );
  expect(namesOf(found)).toEqual([name]);
});

test('KML is read as people edit it, but a corner is never dropped', async () => {
  const spaced = placemark(
    `<name>Pérez & Hijos</name>${kmlPolygon(FIELD.map((corner) => corner.join(', ')).join('\n'))}`,
  );
  const forms = [
    spaced,
    Buffer.from(`\ufeff${spaced}`, 'utf16le'),
    Buffer.from(`\n<?xml version="1.0" encoding="ISO-8859-1"?>${spaced}`, 'latin1'),
    spaced.replace(/<(\/?)/g, '<$1kml:').replace('xmlns', 'xmlns:kml'),
    zipSync({ 'files/a.png': new Uint8Array(9), 'Mis lotes.kml': Buffer.from(spaced) }),
  ];
  for (const form of forms) {
    const found = await read(form);
    expect([namesOf(found), found.areas[0].ha]).toEqual([
      ['Pérez & Hijos'],
      expect.closeTo(123.64, 1),
    ]);
  }
  const { skipped } = await read(placemark(kmlPolygon('0,0 0.01,0 x,0.01 0,0.01 0,0')));
  expect(skipped[0].reason).toBe('bad_coordinates');
});

test('names come from the likeliest field that tells the areas apart', async () => {
  const fieldOf = async (...properties) =>
    (await read(geoJson(properties.map((own) => feature('Polygon', [FIELD], own))))).nameField;
  expect(await fieldOf({ id: 1, crop_name: 'Corn', NOM_LOTE: 'A' })).toBe('NOM_LOTE');
  expect(await fieldOf({ name: 'Polygon', Talhão: '1' }, { name: 'Polygon', Talhão: '2' })).toBe(
    'Talhão',
  );
  expect(await fieldOf({ id: 1, area: 3.2 })).toBe(null);
});

test('a walk is offered as an outline, through a pause and past its start', async () => {
  const [a, b, c, d] = FIELD;
  const overshoot = [[-50.0002, 0.0001], b];
  const { tracks, areas } = await read(gpxTrack(overshoot, [c, d, [a[0], -0.0002]]));
  expect([areas, tracks[0].ha, tracks[0].properties.name]).toEqual([
    [],
    expect.closeTo(123, 0),
    'Walk',
  ]);
  expect((await read(gpxTrack([a, c, b, d, a]))).tracks).toEqual([]);
});

test('points and drawn areas are written so that they read back', async () => {
  const at = { lat: 1e-7, lng: -100 };
  const gpx = writeGpx([{ name: 'A <1>', at, time: '2026-03-01T10:00:00.000Z' }]);
  expect(gpx).toContain('lat="0.0000001" lon="-100"');
  expect((await read(gpx)).points).toMatchObject([{ location: at, properties: { name: 'A <1>' } }]);

  const [polygon] = ringsOf({ geometry: { coordinates: [[FIELD.slice(1).reverse()]] } });
  const drawn = [
    { name: 'Drawn', polygon },
    { name: 'Spot', polygon: [], location: at },
  ];
  for (const write of [writeGeoJson, writeKml]) {
    const { areas, points } = await read(write(drawn));
    expect([...areas, ...points].map(keyOf)).toEqual(drawn.map(shapeKey));
  }
});

test('what is past a limit is refused, and what is just within it is read', async () => {
  const circle = (corners) =>
    Array.from({ length: corners }, (_, at) =>
      [Math.cos, Math.sin].map((wave) => 0.1 * wave((2 * Math.PI * at) / corners)),
    );
  const zigzag = [
    ...Array.from({ length: 12_000 }, (_, at) => [(at % 2) * 0.1, at * 1e-5]),
    [-0.1, 0.2],
    [-0.1, 0],
  ];
  const large = await read(
    geoJson([circle(34_999), circle(35_001), zigzag].map((ring) => feature('Polygon', [ring]))),
  );
  expect(large.skipped.map(({ index, reason }) => [index, reason])).toEqual([
    [1, 'too_intricate'],
    [2, 'too_intricate'],
  ]);

  await expect(read(geoJson(Array(25_001).fill(feature('Point', [0, 0]))))).rejects.toThrow(
    'too_many_features',
  );
  const dense = `{"type":"MultiPoint","coordinates":[${'[0,0],'.repeat(2_000_000)}[0,0]]}`;
  await expect(read(dense)).rejects.toThrow('too_many_vertices');
  await expect(read(placemark(kmlPolygon('0,0 '.repeat(2_000_001))))).rejects.toThrow(
    'too_many_vertices',
  );
  await expect(read(placemark('<a/>'.repeat(1_000_000)))).rejects.toThrow('too_many_elements');
  await expect(read(Buffer.alloc(64 * 2 ** 20 + 1))).rejects.toThrow('file_too_large');
  const bomb = Buffer.from(zipSync({ 'doc.kml': randomBytes(300_000) }));
  bomb.writeUInt32LE(129 * 2 ** 20, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(read(bomb)).rejects.toThrow('unzipped_too_large');
});
