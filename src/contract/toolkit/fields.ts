import { type CalendarDate } from '../../domain/dates';
import { parseCalendarDate, parseInstant } from '../../domain/date-parsing';
import { fileIdOf } from '../../domain/files';
import { isId } from '../../domain/ids';
import { parseNumber } from '../../domain/numbers';
import { isEmail } from '../../domain/people';
import type { FaultDetail, FaultReason } from './faults';
import { make, optional, type JsonSchema, type Of } from './structs';

export function leaf<T>(
  json: JsonSchema,
  check: (value: unknown) => FaultDetail | null,
  coercer?: (value: unknown) => unknown,
): Of<T> {
  return make({ kind: 'leaf', json }, { check, coercer });
}

/** Text that `read` brings into its one stored form, or refuses by returning null. */
export function parsed(
  json: JsonSchema,
  reason: FaultReason,
  read: (text: string) => string | null,
): Of<string> {
  return leaf(
    { type: 'string', ...json },
    (value) => {
      if (typeof value !== 'string') return { reason: 'wrong_type' };
      if (value.trim() === '') return { reason: 'required' };
      return read(value) === null ? { reason } : null;
    },
    (value) => (typeof value === 'string' ? (read(value) ?? value) : value),
  );
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Required text, trimmed unless it is `verbatim`, as a password is. */
export function text(max: number, { min = 1, verbatim = false } = {}): Of<string> {
  return leaf(
    { type: 'string', minLength: min, maxLength: max },
    (value) => {
      if (typeof value !== 'string') return { reason: 'wrong_type' };
      if (value === '' && min > 0) return { reason: 'required' };
      if (value.length < min) return { reason: 'too_short', min };
      if (value.length > max) return { reason: 'too_long', max };
      return UNSTORABLE.test(value) ? { reason: 'bad_character' } : null;
    },
    (value) => (typeof value === 'string' && !verbatim ? value.trim() : value),
  );
}

/** The top of the widest scale that ends by nature: pH, Cq, percentages and degrees. */
const WIDEST_SCALE = 180;

/** A number, or text as people type one: `1,5` and `1.5` are the same. */
export function number(min: number, max: number, { whole = false } = {}): Of<number> {
  // Nobody means thousands on such a scale. For any other amount they may, even above its maximum.
  const limit = max <= WIDEST_SCALE && !whole ? max : Infinity;
  return leaf(
    { type: whole ? 'integer' : 'number', minimum: min, maximum: max },
    (value) => {
      if (typeof value === 'string') {
        const { kind } = parseNumber(value, limit);
        if (kind === 'empty') return { reason: 'required' };
        return { reason: kind === 'ambiguous' ? 'ambiguous_number' : 'not_a_number' };
      }
      if (typeof value !== 'number' || Number.isNaN(value)) return { reason: 'wrong_type' };
      if (value < min) return { reason: 'too_small', min };
      if (value > max) return { reason: 'too_large', max };
      return whole && !Number.isInteger(value) ? { reason: 'not_whole' } : null;
    },
    (value) => {
      const typed = typeof value === 'string' ? parseNumber(value, limit) : null;
      return typed?.kind === 'number' ? typed.value : value;
    },
  );
}

/** One of a list of words, in any letter case. */
export function choice<const W extends string>(words: readonly W[]): Of<W> {
  const byLowerCase = new Map(words.map((word) => [word.toLowerCase(), word]));
  const read = (word: string): W | null => byLowerCase.get(word.toLowerCase()) ?? null;
  return parsed({ enum: words }, 'not_allowed', read) as Of<W>;
}

function primitive<T>(type: 'string' | 'number' | 'boolean'): Of<T> {
  return leaf({ type }, (value) => (typeof value === type ? null : { reason: 'wrong_type' }));
}

export const flag: Of<boolean> = primitive('boolean');

/** Unbounded, so for replies only. */
export const anyText: Of<string> = primitive('string');
export const anyNumber: Of<number> = primitive('number');

export const id: Of<string> = parsed({ format: 'uuid' }, 'not_allowed', (value) =>
  isId(value) ? value.toLowerCase() : null,
);
export const day: Of<CalendarDate> = parsed({ format: 'date' }, 'not_a_date', parseCalendarDate);
export const instant: Of<string> = parsed({ format: 'date-time' }, 'not_a_date', parseInstant);
export const email: Of<string> = parsed({ format: 'email' }, 'not_an_email', (value) => {
  const address = value.trim().toLowerCase();
  return isEmail(address) && !UNSTORABLE.test(address) ? address : null;
});

/** An upload's `urlImg`, or a signed link to the same file. */
export const fileRef: Of<string> = parsed(
  { description: 'The urlImg of an uploaded file' },
  'not_allowed',
  (value) => (fileIdOf(value) ? value : null),
);

/** In a reply: a handler gives a path under the API, and the pipeline sends it as a signed URL. */
export const link: Of<string> = make(
  { kind: 'link' },
  { check: (value) => (typeof value === 'string' ? null : { reason: 'wrong_type' }) },
);

export const name: Of<string> = text(200);
export const notes: Of<string | undefined> = optional(text(5000));
export const search: Of<string | undefined> = optional(text(200));
export const page: Of<number | undefined> = optional(number(0, 100_000, { whole: true }));
