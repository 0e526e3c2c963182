import type { Language } from '../domain/language';
import type { Plural } from './catalogue';

/** A message that depends on `{{count}}`. */
export function plural(language: Language, one: string, other: string): Plural {
  return ({ count }) => {
    // Portuguese rules class zero with one, but people write "0 pontos".
    const isOne = count !== 0 && new Intl.PluralRules(language).select(count) === 'one';
    return (isOne ? one : other).replace('{{count}}', String(count));
  };
}
