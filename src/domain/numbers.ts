export function round(value: number, decimals: number): number {
  const factor = 10 ** decimals;
  // Adding zero turns -0 into 0.
  return Math.round(value * factor) / factor + 0;
}

export type TypedNumber =
  | { kind: 'number'; value: number }
  | { kind: 'empty' }
  | { kind: 'ambiguous' }
  | { kind: 'invalid' };

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * Reads a number as people type it, with either decimal mark. `1,500` could be 1.5 or 1500, so it
 * is ambiguous, unless `limit` (the largest magnitude that the field takes) rules thousands out.
 */
export function parseNumber(typed: string, limit = Infinity): TypedNumber {
  const text = typed.trim().replace('−', '-').replace(/\s/g, ' ');
  if (text === '') return { kind: 'empty' };
  if (THOUSANDS_OR_DECIMALS.test(text) && Math.abs(Number(text.replace(/[.,]/, ''))) <= limit) {
    return { kind: 'ambiguous' };
  }
  const groupMark = PLAIN.test(text) ? null : GROUPED.exec(text)?.[1];
  if (groupMark === undefined) return { kind: 'invalid' };
  const value = Number((groupMark ? text.replaceAll(groupMark, '') : text).replace(',', '.'));
  return Number.isFinite(value) ? { kind: 'number', value } : { kind: 'invalid' };
}

const ONE_POINT = /^[<>]?-?\d+\.\d+(e[+-]?\d+)?$/;

/**
 * A form's number with the reader's decimal mark. `parseNumber` treats both marks alike, so the
 * text means what it did. Any other text is left as it is.
 */
export function withDecimalMark(typed: string, mark: string): string {
  return ONE_POINT.test(typed) ? typed.replace('.', mark) : typed;
}

/** Writes a number for a form field so that `parseNumber` reads it back unchanged. */
export function numberToTyped(value: number | null | undefined): string {
  if (value === null || value === undefined) return '';
  const text = String(value);
  return THOUSANDS_OR_DECIMALS.test(text) ? `${text}0` : text;
}
