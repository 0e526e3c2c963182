import { PREFIX } from './embeds';

/** Whether text could be a whole public link's token: its prefix, and 32 bytes in base64url. */
export function isLinkToken(text: string): boolean {
  return text.startsWith(PREFIX.link) && /^[\w-]{43}$/.test(text.slice(PREFIX.link.length));
}
