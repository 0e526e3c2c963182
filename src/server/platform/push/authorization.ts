import type { Services } from '../services';
import { vapidKeys } from './keys';

/** Apple's service refuses a sender that signs a new token more often than this. */
const REUSE_MS = 3_600_000;

/** Whom a push service can tell of a problem. It must be an HTTPS or a mail address. */
function contactOf({ settings: { publicUrl, mailFrom } }: Services): string {
  if (publicUrl?.startsWith('https:')) return publicUrl;
  return `mailto:${/[^\s<]+@[^\s>]+/.exec(mailFrom)?.[0] ?? 'edafo@example.com'}`;
}

/** Gives the `Authorization` header for a push service's origin, signing one an hour for each. */
export function pushAuthorizations(services: Services): (origin: string) => Promise<string> {
  const signed = new Map<string, { header: string; at: number }>();
  return async (origin) => {
    const now = services.clock().getTime();
    const last = signed.get(origin);
    if (last && now - last.at < REUSE_MS) return last.header;

    const { getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = await vapidKeys(services.database);
    const { Authorization: header } = getVapidHeaders(
      origin,
      contactOf(services),
      publicKey,
      privateKey,
      'aes128gcm',
    );
    signed.set(origin, { header, at: now });
    return header;
  };
}
