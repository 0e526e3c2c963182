/** One JSON line on standard error. Never pass a token, a password or a request body. */
export function logFailure(event: string, error: unknown, detail: object = {}): void {
  // Drizzle's wrapper repeats the query's parameters, which are users' data; its cause does not.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const stack = cause instanceof Error ? cause.stack : String(cause);
  console.error(JSON.stringify({ at: new Date(), level: 'error', event, ...detail, stack }));
}
