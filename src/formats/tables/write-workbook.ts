import writeXlsx from 'write-excel-file/universal';

/** How many rows beyond those given are made ready for text. */
const SPARE_ROWS = 200;

/**
 * A sheet to be filled in: a note, a header that stays in view, and rows. The first column is text,
 * so that a code typed there keeps its digits.
 */
export function writeWorkbook([note = [], header = [], ...rows]: string[][]): Promise<Blob> {
  const spare = Array.from({ length: SPARE_ROWS }, () => ['']);
  const body = [...rows, ...spare].map((cells) =>
    cells.map((value, column) =>
      column === 0 ? { value, type: String, format: '@' } : value || null,
    ),
  );
  const sheet = [note, header.map((value) => ({ value, fontWeight: 'bold' as const })), ...body];
  const columns = header.map((title, column) => ({
    width:
      3 +
      rows.reduce(
        (most, cells) => Math.max(most, cells[column]?.length ?? 0),
        Math.max(8, title.length),
      ),
  }));
  return writeXlsx(sheet, { columns, stickyRowsCount: 2 }).toBlob();
}
