import { can, type Actor } from './abilities';
import { grantableBy } from './embed-grants';
import type { EmbedAbility } from './embeds';

/** What a partner can ask to be told of. */
export const WEBHOOK_EVENTS = [
  'sample.finished',
  'sample.received',
  'sample.rejected',
  'result.published',
  'result.corrected',
  'advice.written',
  'proposal.accepted',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const TEST_EVENT = 'webhook.test';
export const DELIVERED_EVENTS = [...WEBHOOK_EVENTS, TEST_EVENT] as const;
export type DeliveredEvent = (typeof DELIVERED_EVENTS)[number];

/** Why a webhook is off: it answered 410, it failed for days, or a restore left it no secret. */
export const WEBHOOK_STOPS = ['gone', 'failing', 'restored'] as const;
export type WebhookStop = (typeof WEBHOOK_STOPS)[number];

/** Why an attempt failed. The last two mean that nothing was sent. */
export const DELIVERY_FAILURES = [
  'status',
  'timeout',
  'unreachable',
  'certificate',
  'address_refused',
  'stopped',
  'withheld',
] as const;
export type DeliveryFailure = (typeof DELIVERY_FAILURES)[number];

export const LOG_DAYS = 30;

/** A key hears only of what its tokens could then read. */
const NEEDS: Record<WebhookEvent, EmbedAbility> = {
  'sample.finished': 'samples:read',
  'sample.received': 'samples:read',
  'sample.rejected': 'samples:read',
  'result.published': 'results:read',
  'result.corrected': 'results:read',
  'advice.written': 'results:read',
  'proposal.accepted': 'proposals:read',
};

export function eventsOpenTo(owner: Actor, abilities: readonly EmbedAbility[]): WebhookEvent[] {
  const held = grantableBy(owner).filter((ability) => abilities.includes(ability));
  const open = WEBHOOK_EVENTS.filter((event) => held.includes(NEEDS[event]));
  // A laboratory reads results, but never the advice on them.
  return open.filter((event) => event !== 'advice.written' || can(owner, 'viewFarm'));
}

const LONGEST_ADDRESS = 2000;

/** A web address in its plain form. Null for another scheme, a user name, a password or port 0. */
export function parseWebhookAddress(text: string): string | null {
  const address = text.trim();
  if (!/^https?:\/\/\S+$/i.test(address)) return null;
  try {
    const url = new URL(address);
    url.hash = '';
    const { username, password, port, href } = url;
    return username || password || port === '0' || href.length > LONGEST_ADDRESS ? null : href;
  } catch {
    return null;
  }
}
