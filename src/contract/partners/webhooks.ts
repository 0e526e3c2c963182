import {
  DELIVERED_EVENTS,
  DELIVERY_FAILURES,
  parseWebhookAddress,
  WEBHOOK_EVENTS,
  WEBHOOK_STOPS,
} from '../../domain/webhooks';
import {
  anyNumber,
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  instant,
  list,
  nullable,
  optional,
  page,
  parsed,
  shape,
  type TypeOf,
} from '../toolkit';

const webhook = shape({
  url: anyText,
  events: list(choice(WEBHOOK_EVENTS)),
  /** Null while it is on. */
  stoppedFor: nullable(choice(WEBHOOK_STOPS)),
  secretEnding: nullable(anyText),
  /** Until then, deliveries are signed with the secret before this one too. */
  oldSecretUntil: nullable(instant),
});
export type Webhook = TypeOf<typeof webhook>;

const delivery = shape({
  /** Its `webhook-id`. */
  _id: id,
  event: choice(DELIVERED_EVENTS),
  createdAt: instant,
  body: anyText,
  state: choice(['waiting', 'delivered', 'failed']),
  attempts: anyNumber,
  lastAttemptAt: nullable(instant),
  nextAttemptAt: nullable(instant),
  /** The HTTP status and the failure of the last attempt. */
  status: nullable(anyNumber),
  failure: nullable(choice(DELIVERY_FAILURES)),
});
export type WebhookDelivery = TypeOf<typeof delivery>;

const managing = { method: 'POST', access: 'manageEmbeds', topics: ['embeds'] } as const;
const ofKey = shape({ keyId: id });

export const getWebhook = defineCall({
  ...managing,
  path: 'webhooks/get',
  summary: "The webhook of one of the caller's own API keys, or null if it has none",
  effect: 'read',
  request: ofKey,
  response: shape({ webhook: nullable(webhook) }),
});

export const saveWebhook = defineCall({
  ...managing,
  path: 'webhooks/save',
  summary:
    "Sets a key's webhook and turns it on. If it had no secret, `secret` is its new one, shown this once",
  effect: 'write',
  secret: true,
  request: shape({
    keyId: id,
    url: parsed({ format: 'uri' }, 'not_allowed', parseWebhookAddress),
    events: list(choice(WEBHOOK_EVENTS), { min: 1, max: 50 }),
    base: baseOf(webhook, ['url', 'events']),
  }),
  response: shape({ webhook, secret: nullable(anyText) }),
});

export const changeWebhookSecret = defineCall({
  ...managing,
  path: 'webhooks/change-secret',
  summary: 'Makes a new secret, shown this once. For 24 hours, deliveries are signed with both',
  effect: 'write',
  secret: true,
  request: ofKey,
  response: shape({ secret: anyText }),
});

export const removeWebhook = defineCall({
  ...managing,
  path: 'webhooks/remove',
  summary: "Deletes a key's webhook with its secret, its log and what was waiting to be sent",
  effect: 'write',
  request: ofKey,
  response: shape({ success: flag }),
});

export const testWebhook = defineCall({
  ...managing,
  path: 'webhooks/test',
  summary: 'Sends a `webhook.test` event, which is tried only once',
  effect: 'write',
  request: ofKey,
  response: shape({ deliveryId: id }),
});

export const listWebhookDeliveries = defineCall({
  ...managing,
  path: 'webhooks/log',
  summary: "A webhook's deliveries of the last 30 days, newest first, from page 0",
  effect: 'read',
  request: shape({ keyId: id, page }),
  response: shape({ deliveries: list(delivery) }),
});

export const resendWebhook = defineCall({
  ...managing,
  path: 'webhooks/resend',
  summary: 'Sends one delivery again under the same id, or else all that have not arrived',
  effect: 'write',
  request: shape({ keyId: id, deliveryId: optional(id) }),
  response: shape({ count: anyNumber }),
});
