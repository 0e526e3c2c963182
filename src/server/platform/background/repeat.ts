import { logFailure } from '../log';

export type Stop = () => Promise<void>;

/** Runs a chore at intervals, one round at a time. A failure that lasts is logged once. */
export function repeat(
  name: string,
  intervalMs: number,
  chore: (isStopping: () => boolean) => Promise<void>,
): Stop {
  let round: Promise<void> | null = null;
  let isFailing = false;
  let isStopping = false;

  async function run(): Promise<void> {
    try {
      await chore(() => isStopping);
      isFailing = false;
    } catch (error) {
      if (!isFailing) logFailure(name, error);
      isFailing = true;
    }
  }
  const timer = setInterval(() => (round ??= run().finally(() => (round = null))), intervalMs);

  return async () => {
    isStopping = true;
    clearInterval(timer);
    await round;
  };
}
