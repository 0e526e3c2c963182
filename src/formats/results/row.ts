import type { Problem } from '../../domain/imports';
import { rowReader, type RowReader } from '../tables/cells';
import { decimalMarkOf, readAmount, type Amount, type DecimalMark } from '../tables/numbers';
import type { Sheet } from '../tables/sheet';
import type { Cell, Row } from '../tables/table';
import type { ResultRole } from './model';

export type ResultSheet = Sheet<ResultRole>;

export const MAX_CQ = 60;
export const MAX_CONCENTRATION = 1e15;

export interface ResultRow extends RowReader<ResultRole> {
  mark: DecimalMark | null;
  cell: (role: ResultRole) => Cell;
  /** Null when there is none, or a problem has been noted. */
  amount: (role: ResultRole, min: number, max: number) => Amount | null;
}

const LARGEST: [ResultRole, number][] = [
  ['cq', MAX_CQ],
  ['concentration', MAX_CONCENTRATION],
  ['value', Infinity],
];

/** Makes readers for the rows of a sheet, which share its decimal mark. */
export function resultRows(
  sheet: ResultSheet,
  tests: { cells: Cell[]; max: number }[],
  problems: Problem[],
): (row: Row) => ResultRow {
  const mark = decimalMarkOf([
    ...tests,
    ...LARGEST.map(([role, max]) => ({
      max,
      cells: sheet.rows.map((row) => sheet.cell(row, role)),
    })),
  ]);
  return (row) => {
    const reader = rowReader(sheet, row, problems);
    const cell = (role: ResultRole): Cell => sheet.cell(row, role);
    const amount: ResultRow['amount'] = (role, min, max) => {
      const read = readAmount(cell(role), Math.max(max, -min), mark);
      if (!read) return null;
      if ('cause' in read) reader.refuse(role, read.cause);
      else if (read.value < min) reader.refuse(role, 'too_small', { limit: min });
      else if (read.value > max) reader.refuse(role, 'too_large', { limit: max });
      else return read;
      return null;
    };
    return { ...reader, mark, cell, amount };
  };
}
