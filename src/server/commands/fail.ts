/** Ends the process with one line that says why. */
export function fail(error: unknown): never {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  console.error(`edafo: ${message.split('\n')[0]}`);
  process.exit(1);
}
