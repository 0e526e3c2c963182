import Papa from 'papaparse';
import { FileError, IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { cellText, isFilled, type Row, type Table } from './table';

/** A tie goes to the earlier, since commas are the likeliest to be mere punctuation. */
const DELIMITERS = ['\t', ';', '|', ','];
const MAX_LINE = 1_000_000;
const SNIFFED_CHARACTERS = 200_000;
/** How Excel is told the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[ \t]*(?=\n)/i;
/** How an instrument's export starts each of its tables. */
const SECTION = /^\[([\w ]+)\]$/;

/** The one that the most lines have, leaving out quoted text and what may be decimal commas. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, SNIFFED_CHARACTERS)
    .replace(/"[^"\n]*"|(?<=\d),(?=\d)/g, '')
    .split('\n');
  const uses = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const most = Math.max(...uses);
  return (most > 0 && DELIMITERS[uses.indexOf(most)]) || ',';
}

function rowsOf(text: string, delimiter: string, quoteChar: string): Row[] {
  const rows: Row[] = [];
  let [line, cellCount] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) throw new FileError({ cause: 'open_quote', line });
      const cells = data.map(cellText);
      if (cells.some(isFilled)) rows.push({ line, cells });
      line += data.join('').split('\n').length;
      cellCount += cells.length;
      withinLimit(rows.length, IMPORT_LIMITS.rows, 'too_many_rows');
      withinLimit(cellCount, IMPORT_LIMITS.cells, 'too_many_cells');
    },
  });
  return rows;
}

function parse(text: string, delimiter: string): Row[] {
  try {
    return rowsOf(text.replaceAll(`${delimiter} "`, `${delimiter}"`), delimiter, '"');
  } catch (error) {
    // Programs that write tabs or bars seldom quote, so a quote there may be plain text.
    const isQuote = error instanceof FileError && error.problem.cause === 'open_quote';
    if (isQuote && '\t|'.includes(delimiter)) return rowsOf(text, delimiter, '\ufffe');
    throw error;
  }
}

/** The parser would hold a whole line's cells before any of them could be counted. */
function checkLines(text: string): void {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if (end - start > MAX_LINE)
      throw new FileError({ cause: 'cell_too_long', limit: IMPORT_LIMITS.cellCharacters });
    start = end;
  }
}

/** Text with any delimiter and line end, as one table or as one for each `[Section]` in it. */
export function delimitedTables(given: string, name = ''): Table[] {
  const text = given.replace(/\r\n?/g, '\n');
  checkLines(text);
  const delimiter = SEP_LINE.exec(text)?.[1] ?? delimiterOf(text);
  const tables: Table[] = [{ name, rows: [], delimiter }];
  for (const row of parse(text.replace(SEP_LINE, ''), delimiter)) {
    const section = SECTION.exec(String(row.cells[0]))?.[1];
    if (section && !row.cells.slice(1).some(isFilled))
      tables.push({ name: section, rows: [], delimiter });
    else tables.at(-1)?.rows.push(row);
  }
  return tables;
}
