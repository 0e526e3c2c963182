/** Rewrites for `accepting`: the ways in which forms on other people's pages say the same thing. */
import { isRecord } from '.';

const FLAG_WORDS = new Map<unknown, boolean>([
  ...[1, '1', 'true', 'on'].map((word) => [word, true] as const),
  ...[0, '0', 'false', 'off'].map((word) => [word, false] as const),
]);

export function asFlag(value: unknown): unknown {
  return FLAG_WORDS.get(value) ?? value;
}

const lettersOf = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** One of `words`, however it is spaced (`openField`, `OPEN_FIELD`). `false` is no choice. */
export function asWord(
  words: readonly string[],
  synonyms: Record<string, string> = {},
): (value: unknown) => unknown {
  const known = new Map(Object.entries(synonyms));
  for (const word of words) known.set(lettersOf(word), word);
  return (value) => {
    if (value === false) return undefined;
    return typeof value === 'string' ? (known.get(lettersOf(value)) ?? value) : value;
  };
}

/** Ticked boxes as a list of names, from that or from a flag for each name. */
export function asNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter(Boolean);
  return isRecord(value) ? Object.keys(value).filter((key) => asFlag(value[key])) : value;
}

/** Ticked boxes as a flag for each name, from that or from a list of names. */
export function asFlags(value: unknown): unknown {
  if (!Array.isArray(value) || !value.every((name) => typeof name === 'string')) return value;
  return Object.fromEntries(value.map((name) => [name, true]));
}
