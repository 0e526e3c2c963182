/** How often a call is sent before the user hears that the server is busy. */
export const BUSY_TRIES = 10;

/**
 * If a reply's body says that the server is busy, waits as long as it asks and gives true. Nothing
 * was done, so the call can be sent again. Callers who were refused together do not return together.
 */
export async function waitIfBusy(body: unknown): Promise<boolean> {
  const { reason, retryAfter = 1 } = (body ?? {}) as { reason?: string; retryAfter?: number };
  if (reason !== 'busy') return false;
  await new Promise((resolve) => setTimeout(resolve, retryAfter * (1000 + 500 * Math.random())));
  return true;
}
