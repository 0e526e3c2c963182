import { retryAfterOf } from '../retry-after';
import type { Answer } from './post';

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;

/** The schedule of Standard Webhooks: ten attempts in a little over three days. */
const PAUSES_MS = [
  5000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];
const JITTER = 0.1;

const OVERLOADED = [429, 502, 504];
const USUAL_REST_MS = MINUTE_MS;
const LONGEST_REST_MS = 24 * HOUR_MS;

/** When to try again after so many attempts. Null after the last. */
export function retryAt(attempts: number, now: Date): Date | null {
  const pause = PAUSES_MS[attempts - 1];
  return pause ? new Date(now.getTime() + pause * (1 + JITTER * Math.random())) : null;
}

/** Until when the receiver should be sent nothing at all, if its answer asks for a rest. */
export function restUntil({ status, retryAfter = '' }: Answer, now: Date): Date | null {
  const asked = retryAfterOf(new Headers({ 'retry-after': retryAfter }), now);
  const rest = asked ?? (OVERLOADED.includes(status ?? 0) ? USUAL_REST_MS : null);
  return rest === null ? null : new Date(now.getTime() + Math.min(rest, LONGEST_REST_MS));
}
