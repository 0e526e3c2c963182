import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from 'xlsx';
import { FileError, IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { cellText, isFilled, type Cell, type Row, type Table } from './table';

/** The library's typings leave its number formats untyped. */
const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options: { date1904?: boolean }) => string;
};

/** A number stays one, unless its format gives it another meaning: `2.5%`, `0042` or a date. */
function shownNumber(value: number, format: string, date1904: boolean | undefined): Cell {
  if (format.replace(/".*?"|\\./g, '').includes('%'))
    return `${Number((value * 100).toPrecision(12))}%`;
  if (/^0{2,}$/.test(format) && Number.isInteger(value)) return formats.format(format, value, {});
  if (formats.is_date(format)) return formats.format('yyyy-mm-dd', value, { date1904 });
  // A spreadsheet shows 15 digits. Beyond them is the noise of binary fractions.
  return Number(value.toPrecision(15));
}

function cellOf(cell: CellObject | undefined, date1904: boolean | undefined): Cell {
  const { t: type, v: value, w: shown, f: formula, z: format = '' } = cell ?? {};
  // A formula that was never worked out is not an empty cell. As text, it is refused by name.
  if (value === undefined || type === 'z') return formula ? `=${formula}` : '';
  if (type === 'e') return shown ?? '#VALUE!';
  return typeof value === 'number'
    ? shownNumber(value, String(format), date1904)
    : cellText(String(value));
}

/** A format that rounds a number hides digits, and then the number itself is kept. */
function digitsOf(cells: CellObject[] = []): Row['digits'] {
  const padded = cells.flatMap(({ t: type, v: value, w: shown = '' }, column) =>
    type === 'n' && /^\d+\.\d*0$/.test(shown.trim()) && Number(shown) === value
      ? [[column, shown.trim()] as const]
      : [],
  );
  return padded.length > 0 ? Object.fromEntries(padded) : undefined;
}

function rowsOf(sheet: WorkSheet | undefined, date1904: boolean | undefined): Row[] {
  const data = (sheet?.['!data'] ?? []) as (CellObject[] | undefined)[];
  const hasContent = (cell: CellObject | undefined): boolean =>
    cell?.v !== undefined || Boolean(cell?.f);
  const lengths = Array.from(data, (cells = []) => cells.findLastIndex(hasContent) + 1);
  const height = lengths.findLastIndex((length) => length > 0) + 1;
  const width = lengths.reduce((most, length) => Math.max(most, length), 0);
  withinLimit(height, IMPORT_LIMITS.rows, 'too_many_rows');
  withinLimit(height * width, IMPORT_LIMITS.cells, 'too_many_cells');
  return Array.from({ length: height }, (_row, index) => ({
    line: index + 1,
    digits: digitsOf(data[index]),
    cells: Array.from({ length: width }, (_cell, column) =>
      cellOf(data[index]?.[column], date1904),
    ),
  })).filter(({ cells }) => cells.some(isFilled));
}

function open(bytes: Uint8Array): WorkBook {
  try {
    return read(bytes, { dense: true, cellNF: true, cellHTML: false, sheetStubs: true });
  } catch (error) {
    const isLocked = error instanceof Error && /password|encrypt/i.test(error.message);
    throw new FileError({ cause: isLocked ? 'locked_workbook' : 'damaged_file' });
  }
}

/** The sheets of an XLSX, XLS or ODS file, with their cells as people see them. */
export function workbookTables(bytes: Uint8Array): Table[] {
  const { SheetNames, Sheets, Workbook } = open(bytes);
  // The library leaves out a sheet that it cannot read.
  if (SheetNames.some((name) => !Sheets[name])) throw new FileError({ cause: 'damaged_file' });
  return SheetNames.map((name) => ({
    name,
    rows: rowsOf(Sheets[name], Workbook?.WBProps?.date1904),
  }));
}
