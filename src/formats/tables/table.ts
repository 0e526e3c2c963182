import { IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { cleanText } from '../text';

/** A workbook's numbers stay numbers. Everything else is clean text, and '' when empty. */
export type Cell = string | number;

export interface Row {
  /** From 1, as an editor or a spreadsheet numbers it. */
  line: number;
  cells: Cell[];
  /** By column, the numbers that a workbook shows with zeros at the end, as in `6.20`. */
  digits?: Partial<Record<number, string>>;
}

export interface Table {
  name: string;
  /** Without the empty ones. */
  rows: Row[];
  /** Absent for a workbook's sheet. */
  delimiter?: string;
}

/** Refuses an enormous cell before any work is spent on it. */
export function cellText(text: string): string {
  withinLimit(text.length, IMPORT_LIMITS.cellCharacters, 'cell_too_long');
  return cleanText(text);
}

export const isFilled = (cell: Cell | undefined): boolean => cell !== undefined && cell !== '';

/** Undoes what keeps digits as text in a spreadsheet, `'0123` and `="0123"`, and a `123.0`. */
export function identifierOf(cell: Cell): string {
  return String(cell)
    .replace(/^(?:="(.*)"|'([\d=+@-].*))$/, '$1$2')
    .replace(/^(\d{9,})[.,]0+$/, '$1');
}

const SCIENTIFIC = /(?<![\w.])\d(?:[.,]\d+e\+\d+|(?:[.,]\d+)?e\+?1\d)\b/i;

/**
 * A long number that a spreadsheet has shortened to `1.23E+13`, whose other digits are gone. Saved
 * as a workbook again, it is a number that ends in zeros.
 */
export function shortenedIn(cell: Cell): string | undefined {
  if (typeof cell === 'string') return SCIENTIFIC.exec(cell)?.[0];
  return /^\d{4,6}0{8,}$/.test(String(cell)) ? cell.toExponential().toUpperCase() : undefined;
}
