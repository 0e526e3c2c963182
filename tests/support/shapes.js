import { zipSync } from 'fflate';

/** A closed, anticlockwise square from its south-west corner. */
export const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y],
];

export const feature = (type, coordinates, properties = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});

export const geoJson = (features, more) =>
  JSON.stringify({ type: 'FeatureCollection', features, ...more });

function shp(shapes) {
  const records = shapes.map((rings, index) => {
    const points = rings.flat();
    const record = Buffer.alloc(52 + 4 * rings.length + 16 * points.length);
    record.writeInt32BE(index + 1, 0);
    record.writeInt32BE((record.length - 8) / 2, 4);
    record.writeInt32LE(5, 8);
    record.writeInt32LE(rings.length, 44);
    record.writeInt32LE(points.length, 48);
    rings.forEach((_ring, at) =>
      record.writeInt32LE(rings.slice(0, at).flat().length, 52 + 4 * at),
    );
    points
      .flat()
      .forEach((value, at) => record.writeDoubleLE(value, 52 + 4 * rings.length + 8 * at));
    return record;
  });
  const file = Buffer.concat([Buffer.alloc(100), ...records]);
  file.writeInt32BE(9994, 0);
  file.writeInt32BE(file.length / 2, 24);
  file.writeInt32LE(5, 32);
  return file;
}

function dbf(names, encoding) {
  const header = Buffer.alloc(65);
  header.writeUInt32LE(names.length, 4);
  header.writeUInt16LE(65, 8);
  header.writeUInt16LE(41, 10);
  header.write('NOMBRE', 32);
  header.write('C', 43);
  [header[48], header[64]] = [40, 13];
  const records = names.map((name) => {
    const record = Buffer.alloc(41, ' ');
    record.write(name.startsWith('*') ? name : ` ${name}`, encoding);
    return record;
  });
  return Buffer.concat([header, ...records]);
}

/** A zipped shapefile from `{name: rings}`. A name that starts with `*` is a deleted record. */
export function shapefile(fields, { prj, encoding = 'utf8', cut = 0 } = {}) {
  const shapes = shp(Object.values(fields));
  return zipSync({
    'Farm/LOTES.SHP': shapes.subarray(0, shapes.length - cut),
    'Farm/lotes.dbf': dbf(Object.keys(fields), encoding),
    ...(prj && { 'Farm/lotes.prj': Buffer.from(prj) }),
  });
}
