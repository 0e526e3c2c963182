/**
 * An instant from a phone. One in the future comes from a wrong clock, which is no reason to refuse
 * a day's work, so it becomes the moment at which the server heard of it.
 */
export function notAfter(now: Date, instant: string | undefined): Date {
  const claimed = instant ? new Date(instant) : now;
  return claimed < now ? claimed : now;
}
