/** How many milliseconds a reply's `Retry-After` asks for, in seconds or as a date. Null if none. */
export function retryAfterOf(headers: Headers, now: Date): number | null {
  const value = headers.get('retry-after')?.trim() ?? '';
  const pause = /^\d{1,9}$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now.getTime();
  return pause > 0 ? pause : null;
}
