import { isIP } from 'node:net';

/** One subscriber holds a whole /64 of IPv6 addresses, so only that much of one counts. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/**
 * Where a request comes from. Each proxy appends the address that it saw to `X-Forwarded-For`, so
 * only as many entries as there are proxies can be believed, counted from the end.
 */
export function clientAddress(
  peer: string,
  forwardedFor: string | undefined,
  proxies: number,
): string {
  const claimed = proxies > 0 ? forwardedFor?.split(',').slice(-proxies)[0] : undefined;
  const address = claimed?.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return networkOf(address && isIP(address) ? address : peer);
}
