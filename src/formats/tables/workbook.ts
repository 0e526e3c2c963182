import { strFromU8, strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { FileError } from '../../domain/imports';
import { cleanText } from '../text';
import type { Entries } from '../zip';
import { numberFormats, withShownValues } from './shown-values';
import { isFilled, type Cell, type Table } from './table';

/** The library takes only an archive. Given one that is not compressed, it starts no workers. */
function repack(entries: Entries): Uint8Array {
  const formats = numberFormats(strFromU8(entries.get('xl/styles.xml') ?? new Uint8Array()));
  const files = [...entries].map(([path, bytes]): [string, Uint8Array] => {
    if (/^xl\/worksheets\/[^/]+\.xml$/.test(path)) {
      return [path, strToU8(withShownValues(strFromU8(bytes), formats))];
    }
    if (!path.endsWith('.rels')) return [path, bytes];
    // The entries' paths are in lower case.
    const lowered = strFromU8(bytes).replace(/(?<=Target=")[^"]*/g, (to) => to.toLowerCase());
    return [path, strToU8(lowered)];
  });
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function cellOf(value: unknown): Cell {
  // A spreadsheet shows 15 digits. Beyond them is the noise of binary fractions.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return value === null ? '' : cleanText(String(value));
}

export async function workbookTables(entries: Entries): Promise<Table[]> {
  const sheets = await readWorkbook(repack(entries)).catch(() => {
    throw new FileError({ cause: 'damaged_file' });
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) }))
      .filter(({ cells }) => cells.some(isFilled)),
  }));
}
