import Papa from 'papaparse';
import { parseKitCode } from '../domain/kits';

export interface BadLine {
  /** From 1. */
  line: number;
  value: string;
  /** `scientific`: a spreadsheet wrote `1.23E+13`, and the other digits are gone. */
  reason: 'scientific' | 'not_a_code' | 'ambiguous' | 'repeated';
}

export interface KitList {
  codes: string[];
  /** A list with any of these is not to be imported. */
  badLines: BadLine[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const SCIENTIFIC = /(?<![\w.])\d(?:[.,]\d+)?e\+?\d+\b/i;
/** Long enough to be meant as a code, where a title's date or a row's number is not. */
const LONG_NUMBER = /^(?:[\s.,'-]*\d){11,}$/;

/** A list's text, in any encoding that a text editor or spreadsheet saves. Null for a workbook. */
export function decodeList(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0xff && second === 0xfe) encoding = 'utf-16le';
  if (first === 0xfe && second === 0xff) encoding = 'utf-16be';
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes('\0') ? null : text;
}

/** Undoes what keeps a number whole in a spreadsheet: `'0123`, `="0123"` and `0123.00`. */
function unwrap(cell: string): string[] {
  const bare = cell
    .trim()
    .replace(/^[='"]+|['"]+$/g, '')
    .replace(/^(\d{14})[.,]0+$/, '$1');
  if (bare === '') return [];
  return /^\d{14}(\s+\d+)+$/.test(bare) ? bare.split(/\s+/) : [bare];
}

function rowsOf(text: string): { line: number; cells: string[]; raw: string }[] {
  const uses = (delimiter: string): number => text.split(delimiter).length;
  const delimiter = DELIMITERS.reduce((best, next) => (uses(next) > uses(best) ? next : best));
  let line = 1;
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((cells) => {
    const row = { line, cells: cells.flatMap(unwrap), raw: cells.join(delimiter).trim() };
    line += cells.join('').split('\n').length;
    return row;
  });
}

/**
 * Reads kit codes from pasted text or CSV: one on each line, among any other columns, or several
 * and nothing else. Titles and headers above the first code are passed over.
 */
export function readKitList(text: string): KitList {
  const codes = new Set<string>();
  const badLines: BadLine[] = [];

  for (const { line, cells, raw } of rowsOf(text.replace(/\r\n?/g, '\n'))) {
    if (cells.length === 0 || raw.startsWith('#')) continue;
    const refuse = (reason: BadLine['reason'], value = raw): number =>
      badLines.push({ line, value, reason });
    const found = cells.map(parseKitCode).filter((code) => code !== null);
    const others = cells.filter((cell) => !parseKitCode(cell));
    const rounded = SCIENTIFIC.exec(raw)?.[0];
    const miscounted = others.find((cell) => LONG_NUMBER.test(cell));
    const onlyCodes = others.every((cell) => LONG_NUMBER.test(cell) || SCIENTIFIC.test(cell));

    if (found.length === 0 || (onlyCodes && others.length > 0)) {
      const isTitle = codes.size === 0 && badLines.length === 0 && !/\d{9}/.test(raw);
      if (rounded) refuse('scientific', rounded);
      else if (miscounted || !isTitle) refuse('not_a_code', miscounted);
    } else if (found.length > 1 && !onlyCodes) refuse('ambiguous');
    else {
      for (const code of found) {
        if (codes.has(code)) refuse('repeated', code);
        codes.add(code);
      }
    }
  }
  return { codes: [...codes], badLines };
}
