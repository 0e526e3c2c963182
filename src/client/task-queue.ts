/** Runs one task again and again, never twice at once, and at most once for all who wait together. */
export function createTaskQueue(
  task: () => Promise<void>,
  restMs: number,
): { request: () => Promise<void>; pending: () => Promise<void> | null } {
  let notStarted: Promise<void> | null = null;
  let newest: Promise<void> | null = null;
  let rested: Promise<unknown> = Promise.resolve();

  function request(): Promise<void> {
    if (notStarted) return notStarted;
    const run = rested.then(() => {
      notStarted = null;
      return task().finally(() => newest === run && (newest = null));
    });
    rested = run.catch(() => null).then(() => new Promise((end) => setTimeout(end, restMs)));
    return (notStarted = newest = run);
  }
  return { request, pending: () => newest };
}
