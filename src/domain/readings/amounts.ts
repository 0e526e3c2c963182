import { parseNumber } from '../numbers';
import { fold } from '../text';
import type { Qualifier, Reading } from './reading';

type Amount = Pick<Reading, 'digits' | 'qualifier'> & { value: number };

export type TypedAmount =
  | ({ kind: 'amount' } & Amount)
  | { kind: 'empty' | 'ambiguous' | 'invalid' | 'detected' | 'notDetected' | 'inconclusive' };

const WORDS = [
  [
    'notDetected',
    /^(n\.? ?d\.?|not detected|no detectad[oa]|nao detectad[oa]|negativ[eo]|absent|ausente)$/,
  ],
  ['detected', /^(\+|detected|detectad[oa]|positiv[eo]|present|presente)$/],
  ['inconclusive', /^(inconclusive|no concluyente|inconclusiv[oa])$/],
] as const;

const SIGNS: Partial<Record<string, Qualifier>> = { '<': '<', '≤': '<', '>': '>', '≥': '>' };

/** `3.2e5`, `3.2x10^5`, `3,2 × 10⁵` and `10^5`. A power needs its mark: `3x105` could be a slip. */
const SCIENTIFIC =
  /^(?:(\d+(?:[.,]\d*)?) ?e|(?:(\d+(?:[.,]\d*)?) ?[x×*·] ?)?10 ?\^ ?)([+-]?\d{1,2})$/i;

function withPlainPowers(text: string): string {
  return text.replace(
    /[⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+/,
    (power) => `^${power.normalize('NFKC').replace('−', '-')}`,
  );
}

/** The number as it was written, trailing zeros and all, with a decimal point and no grouping. */
function digitsOf(text: string, value: number): string {
  const [, whole = '', fraction = ''] = /^(.*)[.,](\d*)$/.exec(text) ?? [];
  const digits = `${whole.replace(/\D/g, '').replace(/^0+/, '') || '0'}.${fraction}`;
  return fraction && Number(digits) === value ? digits : String(value);
}

/**
 * Reads a result as laboratories write one: a number with either decimal mark, a power of ten, a
 * limit such as `<0.23`, or a word. `greatest` is the most that it can be, which may rule out that
 * `6.125` means thousands.
 */
export function parseAmount(typed: string, greatest = Infinity): TypedAmount {
  const word = WORDS.find(([, spellings]) => spellings.test(fold(typed)));
  if (word) return { kind: word[0] };
  const [, sign = '', text = ''] = /^([<>≤≥]?)=?\s*(.*)$/s.exec(typed.trim()) ?? [];
  const qualifier = SIGNS[sign] ?? null;

  const scientific = SCIENTIFIC.exec(withPlainPowers(text).replace(/\s/g, ' '));
  if (scientific) {
    const mantissa = (scientific[1] ?? scientific[2] ?? '1').replace(',', '.').replace(/\.$/, '');
    const digits = `${mantissa}e${Number(scientific[3])}`;
    return { kind: 'amount', value: Number(digits), digits, qualifier };
  }
  const number = parseNumber(text, greatest);
  if (number.kind === 'empty' && qualifier) return { kind: 'invalid' };
  if (number.kind !== 'number') return number;
  return { kind: 'amount', value: number.value, digits: digitsOf(text, number.value), qualifier };
}
