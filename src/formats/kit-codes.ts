import type { Cause, Problem } from '../domain/imports';
import { MAX_KIT_IMPORT, parseKitCode } from '../domain/kits';
import { identifierOf, isFilled, shortenedIn, type Cell, type Table } from './tables/table';

export interface KitList {
  codes: string[];
  /** A list with any of these is not to be imported. */
  problems: Problem[];
}

/** Long enough to be meant as a code, where a title's date or a row's number is not. */
const LONG_NUMBER = /^(?:[\s.,'-]*\d){11,}$/;

function valuesIn(cell: Cell): string[] {
  const bare = shortenedIn(cell) ?? identifierOf(cell);
  return /^\d{14}(\s+\d+)+$/.test(bare) ? bare.split(/\s+/) : [bare];
}

function readTable({ rows, delimiter = ', ' }: Table, codes: Set<string>): Problem[] {
  const problems: Problem[] = [];
  const before = codes.size;
  for (const { line, cells } of rows) {
    const raw = cells.join(delimiter);
    if (raw.startsWith('#')) continue;
    const refuse = (cause: Cause, value = raw): number => problems.push({ line, value, cause });
    const values = cells.filter(isFilled).flatMap(valuesIn);
    const found = values.map(parseKitCode).filter((code) => code !== null);
    const others = values.filter((value) => !parseKitCode(value));
    const rounded = shortenedIn(raw) ?? others.find(shortenedIn);
    const miscounted = others.find((value) => LONG_NUMBER.test(value));
    const onlyCodes = others.every((value) => LONG_NUMBER.test(value) || shortenedIn(value));

    if (found.length === 0 || (onlyCodes && others.length > 0)) {
      const isTitle = codes.size === before && problems.length === 0 && !/\d{9}/.test(raw);
      if (rounded) refuse('scientific', rounded);
      else if (miscounted || !isTitle) refuse('not_a_code', miscounted);
    } else if (found.length > 1 && !onlyCodes) refuse('ambiguous_code');
    else {
      for (const code of found) {
        if (codes.has(code)) refuse('repeated', code);
        codes.add(code);
      }
    }
  }
  return problems;
}

/**
 * Reads kit codes: one on each row, among any other columns, or several and nothing else. Titles and
 * headers above the first code are passed over.
 */
export function readKitList(tables: Table[]): KitList {
  const codes = new Set<string>();
  const problems = tables.flatMap((table) => readTable(table, codes));
  if (codes.size > MAX_KIT_IMPORT)
    return { codes: [], problems: [{ cause: 'too_many_rows', limit: MAX_KIT_IMPORT }] };
  return { codes: [...codes], problems };
}
