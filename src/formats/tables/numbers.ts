import type { Problem } from '../../domain/imports';
import { parseNumber } from '../../domain/numbers';
import { parseAmount } from '../../domain/readings/amounts';
import { QUALIFIERS, type Qualifier } from '../../domain/readings/reading';
import type { Cell } from './table';
import { headerWords } from './words';

export type DecimalMark = '.' | ',';

export interface Amount {
  value: number;
  /** As written, with a decimal point and no grouping. */
  digits: string;
  qualifier: Qualifier | null;
  /** What was written after the number, such as `%`. */
  unit: string;
}

const NOT_REPORTED =
  /^(|n ?a|nan|null|loq|lq|none|n ?r|n ?t|s ?d|not (tested|reported)|sin datos?|sem dados?|# n [ad])$/;
const NOT_DETECTED =
  /^(n ?d|bdl|lod|ld|dl|undet(ermined)?|no c[tq]|neg(ativ[eo])?|absent|ausente|indeterminado|(not|no|nao) detect(ed|ado|ada))$/;
const NUMBER_AND_UNIT = /^(.*?[\d.,])\s*(%|[a-zµμ][^\s]*(?: [a-z]\S*)*)?$/i;

/** A formula that was never worked out says nothing, and neither does a bare `+`. */
function says(cell: Cell, words: RegExp): boolean {
  return typeof cell === 'string' && !/^[\d=+]/.test(cell) && words.test(headerWords(cell));
}

export function isNotDetected(cell: Cell): boolean {
  return says(cell, NOT_DETECTED);
}

/** Whether a cell says, in any of the usual ways, that it has no number. */
export function hasNoValue(cell: Cell): boolean {
  return says(cell, NOT_REPORTED) || isNotDetected(cell);
}

function partsOf(cell: string): { qualifier: Qualifier | null; digits: string; unit: string } {
  const text = cell
    .replace(/(?<=10)[⁺⁻⁰¹²³⁴-⁹]+/, '^$&')
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^(≤|<=)/, '<')
    .replace(/^(≥|>=)/, '>');
  const qualifier = QUALIFIERS.find((sign) => text.startsWith(sign)) ?? null;
  const plain = text
    .slice(qualifier ? 1 : 0)
    .trim()
    .replace(/^10\^/, '1x10^')
    .replace(/\s*[x×]\s*10\^?([+−-]?\d+)/, 'e$1');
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
      if (!mark || parseNumber(digits, max).kind !== 'number') continue;
      // A mark that comes twice, as in 1.200.000, is for thousands, so the other is for decimals.
      marks.add(digits.split(mark).length === 2 ? mark : mark === '.' ? ',' : '.');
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
  if (typeof cell === 'number')
    return { value: cell, digits: String(cell), qualifier: null, unit: '' };
  if (hasNoValue(cell)) return null;
  const { digits, ...rest } = partsOf(cell);
  const typed = parseNumber(digits, max);
  if (typed.kind === 'number') {
    const written = parseAmount(digits, max);
    const isSame = written.kind === 'amount' && Number(written.digits) === typed.value;
    return { value: typed.value, digits: isSame ? written.digits : String(typed.value), ...rest };
  }
  if (typed.kind !== 'ambiguous') return { cause: 'not_a_number', value: cell };
  if (!mark) return { cause: 'ambiguous_number', value: cell };
  const settled = digits.replace('+', '').replace(/[.,]/, (found) => (found === mark ? '.' : ''));
  return { value: Number(settled), digits: settled, ...rest };
}
