export type Random = (min?: number, max?: number) => number;

/** A seeded generator (Lehmer's), so that every demo has the same fields and results. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (min = 0, max = 1) => {
    state = (state * 48_271) % 2_147_483_647;
    return min + (state / 2_147_483_647) * (max - min);
  };
}

export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('The demo asked for an item of an empty list');
  return item;
}
