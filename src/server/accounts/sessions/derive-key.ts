import { scryptSync } from 'node:crypto';

export interface Cost {
  N: number;
  r: number;
  p: number;
}

const KEY_BYTES = 32;

/** A job. Node's asynchronous scrypt would take the threads that files and compression need. */
export function deriveKey(password: string, salt: Uint8Array, cost: Cost): Uint8Array {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  // One password can be typed as different code points on different keyboards.
  return scryptSync(password.normalize('NFKC'), salt, KEY_BYTES, options);
}
