export type Random = (min?: number, max?: number) => number;

const MODULUS = 2_147_483_647;

/** A seeded generator (Lehmer's): the same seed, a whole number from 1, gives the same series. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (min = 0, max = 1) => {
    state = (state * 48_271) % MODULUS;
    return min + (state / MODULUS) * (max - min);
  };
}
