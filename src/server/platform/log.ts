type Level = 'info' | 'warning' | 'error';

/** A library's message can quote a URL, with its password or its token. */
function withoutSecrets(text: string): string {
  return text
    .replace(/(\/\/[^\s:/@]*:)[^\s/]+@/g, '$1***@')
    .replace(/\b(token|signature|key|password)=[^\s&"']+/gi, '$1=***');
}

/** One JSON line on standard error. Never pass a token, a password, a path or a request body. */
export function log(level: Level, event: string, detail: object = {}): void {
  console.error(JSON.stringify({ at: new Date(), level, event, ...detail }));
}

/** Drizzle's wrapper repeats the query's parameters, which are users' data; its cause does not. */
function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}

/** Why something failed, in one line that is safe to show to an operator. */
export function describeFailure(error: unknown): string {
  const cause = rootCause(error);
  // A connection that was tried at several addresses fails with a code and no message.
  const text =
    cause instanceof Error ? cause.message || (cause as NodeJS.ErrnoException).code : cause;
  return withoutSecrets(String(text).split('\n')[0] ?? '');
}

export function logFailure(event: string, error: unknown, detail: object = {}): void {
  const cause = rootCause(error);
  const stack = cause instanceof Error ? withoutSecrets(cause.stack ?? '') : undefined;
  log('error', event, { ...detail, cause: describeFailure(error), stack });
}
