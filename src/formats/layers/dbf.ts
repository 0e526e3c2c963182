/** A shapefile's table, in dBASE III. */
import { fold } from '../../domain/text';
import type { Layer, LayerColumn } from './layer';

const BLOCK = 32;
const NAME_LENGTH = 10;
const TEXT_BYTES = 254;
const NUMBER = { width: 24, decimals: 8 };

/** The columns' keys as dBASE allows them: short, plain and all different. */
export function fieldNames(columns: readonly LayerColumn[]): string[] {
  const names: string[] = [];
  for (const { key } of columns) {
    const plain = fold(key)
      .replace(/[^a-z\d]+/g, '_')
      .replace(/^(?![a-z])/, 'x');
    let name = plain.slice(0, NAME_LENGTH);
    for (let count = 2; names.includes(name); count++)
      name = `${plain.slice(0, NAME_LENGTH - 1 - String(count).length)}_${count}`;
    names.push(name);
  }
  return names;
}

/** Large numbers give up decimals to fit. A cell with no value is left blank, which is not 0. */
function cellText(value: string | number | null | undefined): string {
  if (typeof value !== 'number') return value ?? '';
  return value.toFixed(NUMBER.decimals).slice(0, NUMBER.width).padStart(NUMBER.width);
}

export function writeDbf(
  { columns, features }: Layer,
  today = new Date(),
): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const rows = features.map(({ values }) => columns.map((_, index) => cellText(values[index])));
  const widths = columns.map(({ type }, index) => {
    if (type === 'number') return NUMBER.width;
    const lengths = rows.map((row) => encoder.encode(row[index]).length);
    return Math.min(TEXT_BYTES, Math.max(1, ...lengths));
  });
  const headerSize = BLOCK * (columns.length + 1) + 1;
  const rowSize = widths.reduce((sum, width) => sum + width, 1);
  const bytes = new Uint8Array(headerSize + rows.length * rowSize + 1).fill(0x20, headerSize);
  const view = new DataView(bytes.buffer);

  bytes.set([0x03, today.getFullYear() - 1900, today.getMonth() + 1, today.getDate()]);
  view.setUint32(4, rows.length, true);
  view.setUint16(8, headerSize, true);
  view.setUint16(10, rowSize, true);
  fieldNames(columns).forEach((name, index) => {
    const at = BLOCK * (index + 1);
    const isNumber = columns[index]?.type === 'number';
    bytes.set(encoder.encode(name), at);
    bytes.set(encoder.encode(isNumber ? 'N' : 'C'), at + 11);
    bytes.set([widths[index] ?? 0, isNumber ? NUMBER.decimals : 0], at + 16);
  });
  bytes[headerSize - 1] = 0x0d;

  rows.forEach((row, index) => {
    let at = headerSize + index * rowSize + 1;
    widths.forEach((width, column) => {
      encoder.encodeInto(row[column] ?? '', bytes.subarray(at, at + width));
      at += width;
    });
  });
  bytes[bytes.length - 1] = 0x1a;
  return bytes;
}
