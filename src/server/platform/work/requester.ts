import type { Progress } from '../../../contract/toolkit';

/** Whom a piece of heavy work is for. */
export interface Requester {
  /** Work with the same key shares one place in each round of a queue. */
  key: string;
  /** Aborts when nobody waits for the work any more. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** For work that no call has asked for. */
export const SERVER: Requester = { key: 'server' };
