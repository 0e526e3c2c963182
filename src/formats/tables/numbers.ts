import type { Problem } from '../../domain/imports';
import { parseNumber } from '../../domain/numbers';
import { splitQualifier } from '../results/soil-tests';
import type { Qualifier } from '../../domain/readings/reading';
import type { Cell } from './table';
import { headerWords } from './words';

export type DecimalMark = '.' | ',';

export interface Amount {
  value: number;
  qualifier: Qualifier | null;
  /** What was written after the number, such as `%`. */
  unit: string;
}

const NOT_REPORTED =
  /^(|n ?a|nan|null|loq|lq|none|n ?r|n ?t|s ?d|not (tested|reported)|sin datos?|sem dados?|# n [ad])$/;
const NOT_DETECTED =
  /^(n ?d|bdl|lod|ld|dl|undet(ermined)?|no c[tq]|neg(ativ[eo])?|absent|ausente|indeterminado|(not|no|nao) detect(ed|ado|ada))$/;
const NUMBER_AND_UNIT = /^(.*?[\d.,])\s*(%|[a-zµμ][^\s]*(?: [a-z]\S*)*)?$/i;

export function isNotDetected(cell: Cell): boolean {
  return typeof cell === 'string' && NOT_DETECTED.test(headerWords(cell));
}

/** Whether a cell says, in any of the usual ways, that it has no number. */
export function hasNoValue(cell: Cell): boolean {
  return typeof cell === 'string' && (NOT_REPORTED.test(headerWords(cell)) || isNotDetected(cell));
}

function partsOf(cell: string): { qualifier: Qualifier | null; digits: string; unit: string } {
  const text = cell
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^(≤|<=)/, '<')
    .replace(/^(≥|>=)/, '>');
  const { qualifier, rest } = splitQualifier(text);
  const plain = rest.trim().replace(/\s*[x×]\s*10\^?([+−-]?\d+)/, 'e$1');
  if (parseNumber(plain).kind !== 'invalid') return { qualifier, digits: plain, unit: '' };
  const [, digits = plain, unit = ''] = NUMBER_AND_UNIT.exec(plain) ?? [];
  return { qualifier, digits, unit };
}

/** The decimal mark of a table, if all its numbers that leave no doubt agree on one. */
export function decimalMarkOf(columns: { cells: Cell[]; max: number }[]): DecimalMark | null {
  const marks = new Set<string>();
  for (const { cells, max } of columns) {
    for (const cell of cells) {
      const digits = typeof cell === 'string' ? partsOf(cell).digits : '';
      const mark = /[.,](?=[^.,]*$)/.exec(digits)?.[0];
      const isOnlyOne = mark !== undefined && digits.split(mark).length === 2;
      if (isOnlyOne && parseNumber(digits, max).kind === 'number') marks.add(mark);
    }
  }
  return marks.size === 1 ? (marks.has('.') ? '.' : ',') : null;
}

/**
 * A cell's number with its `<` and unit, null if it has none, or what is wrong with it. `1,500` is
 * settled by the largest value that makes sense, or else by the table's decimal mark.
 */
export function readAmount(
  cell: Cell,
  max: number,
  mark: DecimalMark | null,
): Amount | Problem | null {
  if (typeof cell === 'number') return { value: cell, qualifier: null, unit: '' };
  if (hasNoValue(cell)) return null;
  const { digits, ...rest } = partsOf(cell);
  const typed = parseNumber(digits, max);
  if (typed.kind === 'number') return { value: typed.value, ...rest };
  if (typed.kind !== 'ambiguous') return { cause: 'not_a_number', value: cell };
  if (!mark) return { cause: 'ambiguous_number', value: cell };
  return { value: Number(digits.replace(/[.,]/, (found) => (found === mark ? '.' : ''))), ...rest };
}
