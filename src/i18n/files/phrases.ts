import type { Problem } from '../../domain/imports';
import { shorten } from '../../domain/text';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { fileWords } from '.';

/** A problem in one line: where it is, and what to do about it. */
export function describeProblem(
  f: TranslatorOf<typeof fileWords>,
  format: Format,
  { cause, line, column, value = '', limit = 0 }: Problem,
): string {
  const place = [line && f('row', { line }), column && `“${shorten(column, 60)}”`].filter(Boolean);
  const text = f(`cause.${cause}`, {
    value: shorten(value, cause.startsWith('bad_') || cause === 'unplaced_grid' ? 120 : 40),
    limit: format.number(limit),
  });
  return place.length > 0
    ? `${place.join(', ')}: ${text}`
    : text.charAt(0).toUpperCase() + text.slice(1);
}
