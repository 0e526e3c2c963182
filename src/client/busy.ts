/** How often a call is sent before the user hears that the server is busy. */
export const BUSY_TRIES = 10;

/** As much of a refusal's body as tells whether, and for how many seconds, the server is busy. */
export interface Refused {
  reason?: string;
  retryAfter?: number;
}

/** Waits up to twice as long as asked, so that callers who were refused together do not return together. */
export function waitOut({ retryAfter = 1 }: Refused): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, retryAfter * 1000 * (1 + Math.random())));
}
