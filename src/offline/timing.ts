/** How long the offline machinery waits, in milliseconds. */
export const TIMING = {
  /** A read that takes longer makes the app ask whether the server can be reached. */
  read: 2000,
  /** A connection whose health check takes longer is too slow to read over. */
  probe: 2000,
  /** A screen waits this long for the server's answer to a save, and then leaves it to the outbox. */
  outcome: 8000,
  /** An upload that takes no longer shows that the link has room for one more at once. */
  quickUpload: 1000,
  firstRetry: 1000,
  lastProbe: 30_000,
  lastRetry: 300_000,
  /** Screens reload no more often than this while the outbox empties. */
  refresh: 500,
};
export type Timing = typeof TIMING;

/** Doubles with each failure. The chance part keeps a crew's phones from all trying at once. */
export function backOff(failures: number, first: number, last: number): number {
  return Math.min(last, first * 2 ** failures) * (0.75 + Math.random() / 4);
}

export const LATE = Symbol('late');

/** What the work gives, unless that takes too long. The work goes on either way. */
export function within<Result>(
  milliseconds: number,
  work: Promise<Result>,
): Promise<Result | typeof LATE> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<typeof LATE>((resolve) => {
    timer = setTimeout(resolve, milliseconds, LATE);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Runs work once at a time. Calls that come meanwhile share one more run, which starts after them. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> = Promise.resolve();
  let next: Promise<void> | null = null;
  const begin = (): Promise<void> => {
    next = null;
    return (running = work());
  };
  return () => (next ??= running.then(begin, begin));
}
