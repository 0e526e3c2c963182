import { eq } from 'drizzle-orm';
import { DELIVERY_TIMEOUT_MS } from '../background/courier';
import type { Row } from '../db/rows';
import { pushSubscriptions, type pushQueue } from '../db/schema';
import type { Services } from '../services';
import { vapidKeys } from './keys';
import { isPushEndpoint } from './services';

/** Whom a push service can tell of a problem. It must be an HTTPS or a mail address. */
function contactOf({ settings: { publicUrl, mailFrom } }: Services): string {
  if (publicUrl?.startsWith('https:')) return publicUrl;
  return `mailto:${/[^\s<]+@[^\s>]+/.exec(mailFrom)?.[0] ?? 'edafo@example.com'}`;
}

export function pushCarrier(services: Services): (push: Row<typeof pushQueue>) => Promise<void> {
  const { database, settings } = services;
  return async ({ endpoint, keys, message, expiresAt }) => {
    // The operator may have narrowed the list since the browser subscribed.
    if (!isPushEndpoint(endpoint, settings.pushServices)) return;
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(message), {
      vapidDetails: { subject: contactOf(services), ...(await vapidKeys(database)) },
      TTL: Math.max(0, Math.floor((expiresAt.getTime() - services.clock().getTime()) / 1000)),
      urgency: message.closeSession ? 'high' : 'normal',
    });
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: body as Uint8Array<ArrayBuffer>,
      // A redirect would lead past the list of push services.
      redirect: 'manual',
      signal: AbortSignal.timeout(DELIVERY_TIMEOUT_MS),
    });
    await response.body?.cancel();
    if ([404, 410].includes(response.status)) {
      await database.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
    } else if (!response.ok) throw new Error(`The push service answered ${response.status}`);
  };
}
