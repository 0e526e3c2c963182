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

export function fullName(person: { name: string; lastName: string }): string {
  return `${person.name} ${person.lastName}`.trim();
}
