export type Side = 'mine' | 'theirs';

export interface Versions<Fields> {
  /** What my edit started from. */
  base: Fields;
  mine: Fields;
  theirs: Fields;
}

/** A value without what says nothing: blanks, unticked boxes and the order of keys. */
function essence(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? value : value || undefined;
  const entries = Object.entries(value)
    .map(([key, inner]) => [key, essence(inner)] as const)
    .filter(([, inner]) => inner !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? entries : undefined;
}

/**
 * Joins two people's edits of one record. A group of fields, which must change together, is taken
 * from whoever changed it. Those that both changed, differently, are `clashes` and go to `winner`.
 */
export function mergeEdits<Fields extends object>(
  { base, mine, theirs }: Versions<Fields>,
  groups: readonly (readonly (keyof Fields)[])[],
  winner: Side = 'mine',
): { merged: Fields; clashes: (keyof Fields)[] } {
  const merged = { ...mine };
  const clashes: (keyof Fields)[] = [];
  for (const group of groups) {
    const [was, byMe, byThem] = [base, mine, theirs].map((version) =>
      JSON.stringify(group.map((key) => essence(version[key]))),
    );
    const isClash = byMe !== was && byThem !== was && byMe !== byThem;
    if (isClash) clashes.push(...group);
    if (byMe === was || (isClash && winner === 'theirs'))
      for (const key of group) merged[key] = theirs[key];
  }
  return { merged, clashes };
}
