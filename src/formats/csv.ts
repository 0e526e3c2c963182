import Papa from 'papaparse';

export type CsvCell = string | number | null | undefined;

/** Text that a spreadsheet would run. Papa's own pattern misses it when a line break follows. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that could run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function writeCsv(rows: CsvCell[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
