import { eq } from 'drizzle-orm';
import { Postponed, Undeliverable } from '../background/delivery';
import type { Row } from '../db/rows';
import { pushSubscriptions, type pushQueue } from '../db/schema';
import { retryAfterOf } from '../retry-after';
import type { Services } from '../services';
import { pushAuthorizations } from './authorization';
import { isPushEndpoint } from './services';

type Push = Row<typeof pushQueue>;

const TIMEOUT_MS = 30_000;
const GONE = [404, 410];
/** Of the refusals that blame the sender, these can pass with time. */
const PASSING = [408, 429];

async function post(push: Push, authorization: string, now: Date): Promise<Response> {
  const { endpoint, keys, message, expiresAt } = push;
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
    TTL: Math.max(0, Math.floor((expiresAt.getTime() - now.getTime()) / 1000)),
    urgency: message.closeSession ? 'high' : 'normal',
  });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers: { ...headers, Authorization: authorization },
    body: body as Uint8Array<ArrayBuffer>,
    // A redirect would lead past the list of push services.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  return response;
}

export function pushCarrier(services: Services): (push: Push) => Promise<void> {
  const { database, settings } = services;
  const authorizationFor = pushAuthorizations(services);
  /** A service that has asked for a pause gets no other message meanwhile. */
  const pauses = new Map<string, Postponed>();

  return async (push) => {
    const { endpoint } = push;
    // The operator may have narrowed the list since the browser subscribed.
    if (!isPushEndpoint(endpoint, settings.pushServices)) return;
    const { origin } = new URL(endpoint);
    const now = services.clock();
    const paused = pauses.get(origin);
    if (paused && paused.until > now) throw paused;

    const { ok, status, headers } = await post(push, await authorizationFor(origin), now);
    if (ok) return;
    if (GONE.includes(status)) {
      await database.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
      return;
    }
    const cause = `The push service answered ${status}`;
    if (status >= 400 && status < 500 && !PASSING.includes(status)) throw new Undeliverable(cause);
    const pause = retryAfterOf(headers, now);
    if (pause === null) throw new Error(cause);
    const postponed = new Postponed(cause, new Date(now.getTime() + pause));
    pauses.set(origin, postponed);
    throw postponed;
  };
}
