import type { Problem } from '../../domain/imports';
import { isFilled, type Cell, type Row, type Table } from './table';
import { headerWords } from './words';

const MAX_SUBHEADERS = 3;
const MARKED_UNITS = /^(units?|unidad(es)?|unidades?|methods?|metodos?)$/;
const UNIT =
  /^[([]?(%|ppm|\d:\d([.,]\d)?|(dag|mg|g|cmol|meq|mmol)\S* ?(\/.*|[ .]\S+[-⁻]\S+))[)\]]?$/i;
/** What stands under a header that has no unit. */
const NO_UNIT = /^[([]?(-+|s\.?u\.?|none|text|n\/a|id|units?|pH)[)\]]?$/i;
const TOTAL = /^(grand |sub ?)?total(s|es)?( general| geral)?$/;
const STATISTIC =
  /^(sum|suma|soma|mean|average|avg|promedio|media|median|mediana|min|max|minim(um|o)|maxim(um|o)|sd|std ?dev)$/;

const firstFilled = ({ cells }: Row): string => String(cells.find(isFilled) ?? '');
const isNumeric = (cell: Cell): boolean =>
  /^[<>≤≥]? ?[+-]?[\d.,]+(e[+-]?\d+)? ?%?$/i.test(String(cell));

/** A row of units or methods: it says so, or has no number and either names nothing or is all units. */
function isSubheader(row: Row, nameColumns: number[]): boolean {
  const labels = [firstFilled(row), ...nameColumns.map((at) => String(row.cells[at]))];
  if (labels.some((label) => MARKED_UNITS.test(headerWords(label)))) return true;
  if (row.cells.some(isNumeric)) return false;
  const isWord = (cell: Cell | undefined): boolean =>
    isFilled(cell) && !UNIT.test(String(cell)) && !NO_UNIT.test(String(cell));
  if (!nameColumns.some((at) => isWord(row.cells[at]))) return true;
  const others = row.cells.filter((_cell, at) => !nameColumns.includes(at));
  return !others.some(isWord) && others.some((cell) => UNIT.test(String(cell)));
}

function isSummary(row: Row, nameColumns: number[] | null): boolean {
  const names = (nameColumns ?? []).map((at) => row.cells[at]).filter(isFilled);
  const words = headerWords(String(names[0] ?? firstFilled(row)));
  return TOTAL.test(words) || (nameColumns !== null && STATISTIC.test(words));
}

function isComment(row: Row): boolean {
  if (/^comment\.?$/i.test(firstFilled(row))) return true;
  const isMarked = /^[#*] \D/.test(firstFilled(row)) || row.cells.includes('COMMENT');
  return isMarked && !row.cells.some(isNumeric);
}

function isFootnote(row: Row): boolean {
  return row.cells.filter(isFilled).length === 1 && /: |^\*|(\S+ ){7}/.test(firstFilled(row));
}

export interface Body {
  below: Row[];
  rows: Row[];
  /** How many rows at the end were taken for totals or means. */
  summaries: number;
}

/**
 * Parts what lies under a header into more header and data, without comments, footers or the header
 * again. With `nameColumns`, the columns that identify a row, it looks for rows of units.
 */
export function splitBody(
  table: Table,
  header: Row,
  nameColumns: number[] | null,
  subheaders = MAX_SUBHEADERS,
): Body {
  const title = header.cells.join();
  const body = table.rows.filter(
    (row) =>
      row.line > header.line &&
      !isComment(row) &&
      (row.cells[0] !== header.cells[0] || row.cells.join() !== title),
  );
  const start = body.findIndex(
    (row, at) => !nameColumns || at === subheaders || !isSubheader(row, nameColumns),
  );
  if (start < 0) return { below: body, rows: [], summaries: 0 };
  // Only at the end, since higher up the same words could be a sample's name.
  const last = body.findLastIndex((row) => !isSummary(row, nameColumns) && !isFootnote(row));
  const end = Math.max(last, start) + 1;
  const summaries = body.slice(end).filter((row) => isSummary(row, nameColumns)).length;
  return { below: body.slice(0, start), rows: body.slice(start, end), summaries };
}

/**
 * Rows with more cells than the header, where a delimiter inside a value has shifted the rest. With
 * commas, even empty extra cells are a sign of it, unless every row merely ends in one.
 */
export function shiftedRows({ delimiter }: Table, header: Row, rows: Row[]): Problem[] {
  if (!delimiter) return [];
  const width = header.cells.length;
  const allEndInOne = rows.every(({ cells }) => cells.length === width + 1);
  const isShifted = ({ cells }: Row): boolean =>
    cells.slice(width).some(isFilled) ||
    (delimiter === ',' && cells.length > width && !allEndInOne);
  return rows.filter(isShifted).map(({ line }) => ({ cause: 'extra_cells', line }));
}

/** Spreadsheets write every delimiter, so a short row has lost a value, and any of them may have moved. */
export function shortRows({ delimiter }: Table, header: Row, rows: Row[]): Problem[] {
  if (delimiter !== ',' && delimiter !== ';') return [];
  const width = header.cells.findLastIndex(isFilled) + 1;
  return rows
    .filter(({ cells }) => cells.length < width)
    .map(({ line }) => ({ cause: 'missing_cells', line }));
}
