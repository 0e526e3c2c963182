/** The form in which text is searched: no case, no accents, single spaces. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function matches(text: string, search: string): boolean {
  return fold(text).includes(fold(search));
}

/** Cuts text to `length` characters plus an ellipsis, never through a surrogate pair. */
export function shorten(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

/** Keeps both ends of a name, for those that differ only in a number or a last word. */
function withoutMiddle(name: string, length: number): string {
  const characters = [...name];
  if (characters.length <= length) return name;
  const half = Math.floor(length / 2);
  return [...characters.slice(0, length - half), '…', ...characters.slice(-half)].join('');
}

/** Gives a way to shorten names that are shown together, by which no two of them read alike. */
export function shortenerFor(names: readonly string[], length: number): (name: string) => string {
  const different = [...new Set(names)];
  return (name) => {
    const cut = [shorten, withoutMiddle].find((way) =>
      different.every((other) => other === name || way(other, length) !== way(name, length)),
    );
    return cut ? cut(name, length) : name;
  };
}

export function fullName(person: { name: string; lastName: string }): string {
  return `${person.name} ${person.lastName}`.trim();
}

export const SORTED_DIGITS = 12;

/** The form in which names are sorted, so that 2 comes before 10. The `sort_key` columns are the same. */
export function sortKey(name: string): string {
  return fold(name).replace(/\d+/g, (digits) => digits.padStart(SORTED_DIGITS, '0'));
}
