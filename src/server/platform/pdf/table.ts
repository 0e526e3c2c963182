import { needRoom } from './blocks';
import { INK, MARGIN, pen, WIDTH, type Pdf } from './document';
import type { Font } from './text/faces';

export interface Column {
  title: string;
  /** Its part of the page's width. */
  share: number;
  align?: 'left' | 'right';
}

export interface Cell {
  text: string;
  /** A smaller second line. */
  note?: string;
  font?: Font;
  colour?: string;
  /** Draws a bar across this fraction of the cell, under the text. */
  bar?: number;
}

const GUTTER = 10;
const PADDING = 5;

function cellHeight(pdf: Pdf, cell: Cell, width: number): number {
  const text = pdf
    .font(cell.font ?? 'regular')
    .fontSize(9)
    .heightOfString(cell.text || ' ', { width });
  const note = cell.note
    ? pdf.font('regular').fontSize(7.5).heightOfString(cell.note, { width })
    : 0;
  return text + note + (cell.bar === undefined ? 0 : 7);
}

function drawCell(
  pdf: Pdf,
  cell: Cell,
  x: number,
  y: number,
  width: number,
  align: Column['align'],
): void {
  const colour = cell.colour ?? INK.text;
  pen(pdf, cell.font ?? 'regular', 9, colour).text(cell.text || ' ', x, y, { width, align });
  if (cell.note) {
    pen(pdf, 'regular', 7.5, INK.muted).text(cell.note, x, pdf.y, { width, align });
  }
  if (cell.bar !== undefined) {
    pdf.roundedRect(x, pdf.y + 3, width, 4, 2).fill(INK.wash);
    pdf.roundedRect(x, pdf.y + 3, Math.max(4, width * cell.bar), 4, 2).fill(colour);
  }
}

/** A ruled table whose rows never split, and whose header repeats on each page. */
export function table(pdf: Pdf, columns: Column[], rows: (Cell | string)[][]): void {
  const total = columns.reduce((sum, { share }) => sum + share, 0);
  const widths = columns.map(({ share }) => (WIDTH * share) / total);
  const header = columns.map(({ title }): Cell => ({ text: title, colour: INK.muted }));

  function drawRow(cells: Cell[]): void {
    const inner = (column: number): number => (widths[column] ?? 0) - GUTTER;
    const height = Math.max(...cells.map((cell, column) => cellHeight(pdf, cell, inner(column))));
    const { page } = pdf;
    // A row of one cell names the group that follows, and stays with its first row.
    const rowsKept = cells.length === 1 && columns.length > 1 ? 3 : 1;
    needRoom(pdf, rowsKept * (height + 2 * PADDING));
    if (pdf.page !== page && cells !== header) drawRow(header);
    const top = pdf.y;
    let x = MARGIN;
    cells.forEach((cell, column) => {
      drawCell(pdf, cell, x, top + PADDING, inner(column), columns[column]?.align);
      x += widths[column] ?? 0;
    });
    pdf.y = top + height + 2 * PADDING;
    pdf.rect(MARGIN, pdf.y, WIDTH, 0.5).fill(INK.line);
  }

  drawRow(header);
  for (const row of rows)
    drawRow(row.map((cell) => (typeof cell === 'string' ? { text: cell } : cell)));
}
