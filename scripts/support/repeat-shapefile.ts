import { unzipSync, zipSync } from 'fflate';

const SHP_HEADER = 100;
/** Degrees of longitude between copies. */
const STEP = 2;

function movedRecords(shp: Buffer, east: number): Buffer {
  const records = Buffer.from(shp.subarray(SHP_HEADER));
  for (let at = 0; at < records.length; at += 8 + 2 * records.readInt32BE(at + 4)) {
    const points = at + 52 + 4 * records.readInt32LE(at + 44);
    for (let point = 0; point < records.readInt32LE(at + 48); point++) {
      const x = points + 16 * point;
      records.writeDoubleLE(records.readDoubleLE(x) + east, x);
    }
  }
  return records;
}

/** A zipped shapefile of polygons in degrees, with each of them so many times, side by side. */
export function repeatShapefile(zip: Uint8Array, times: number): Buffer {
  const files = Object.entries(unzipSync(zip));
  const part = (ending: string): Buffer =>
    Buffer.from(files.find(([name]) => name.endsWith(ending))?.[1] ?? []);
  const [shapes, table] = [part('.shp'), part('.dbf')];
  const copies = Array.from({ length: times }, (_, copy) => movedRecords(shapes, copy * STEP));
  const shp = Buffer.concat([shapes.subarray(0, SHP_HEADER), ...copies]);
  shp.writeInt32BE(shp.length / 2, 24);

  const [count, start] = [table.readUInt32LE(4), table.readUInt16LE(8)];
  const rows = table.subarray(start, start + count * table.readUInt16LE(10));
  const dbf = Buffer.concat([table.subarray(0, start), ...copies.map(() => rows)]);
  dbf.writeUInt32LE(count * times, 4);
  return Buffer.from(zipSync({ 'fields.shp': shp, 'fields.dbf': dbf, 'fields.prj': part('.prj') }));
}
