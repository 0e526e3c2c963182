import type { TableRow } from '../../../contract/results/table';
import { writeCsv, type CsvCell } from '../../../formats/csv';

/** The names of the call's fields, which stay the same in every language for programs to rely on. */
export const COLUMNS = [
  'client',
  'area',
  'lat',
  'lng',
  'crop',
  'date',
  'depthTop',
  'depthBottom',
  'material',
  'test',
  'method',
  'outcome',
  'qualifier',
  'value',
  'unit',
  'level',
  'source',
  'isHistory',
  'areaId',
] as const satisfies (keyof TableRow)[];

function cellsOf(row: TableRow): CsvCell[] {
  return COLUMNS.map((column) => {
    if (column === 'isHistory') return String(row.isHistory);
    // A value keeps its reported digits. As text, a minus sign would be guarded like a formula.
    return column === 'value' && (row.value ?? -1) >= 0 ? row.digits : row[column];
  });
}

export async function* asCsv(pages: AsyncIterable<TableRow[]>): AsyncGenerator<string> {
  yield writeCsv([[...COLUMNS]]);
  // Only the start of the file has a byte order mark.
  for await (const rows of pages) yield writeCsv(rows.map(cellsOf)).slice(1);
}
