import { eq } from 'drizzle-orm';
import type * as calls from '../../contract/partners/webhooks';
import { iso } from '../../domain/dates';
import { eventsOpenTo, WEBHOOK_EVENTS } from '../../domain/webhooks';
import { checkBase } from '../platform/db/revisions';
import { find, only } from '../platform/db/rows';
import { embedKeys, webhooks } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { LIMITS, spend } from '../platform/limits/rate-limits';
import { admissionOf } from '../platform/webhooks/hosts';
import { addSecret, secretsOf } from '../platform/webhooks/signing';
import { dropWebhook, findOwnKey, recordKeyEvent } from './keys';

/** A list of one webhook, or of none. */
export async function webhooksOf(context: Context, keyId: string): Promise<calls.Webhook[]> {
  const { db, unscoped, now } = context;
  const rows = await db.select().from(webhooks).where(eq(webhooks.keyId, keyId));
  const [current, replaced] = await secretsOf(unscoped, keyId, now);
  return rows.map(({ url, events, stoppedFor }) => ({
    url,
    events,
    stoppedFor: current ? stoppedFor : 'restored',
    secretEnding: current?.secret.slice(-5) ?? null,
    oldSecretUntil: iso(replaced?.expiresAt ?? null),
  }));
}

/** The key's row stands in for its webhook's, which may not exist yet. */
async function lockOwnKey(context: Context, id: string): ReturnType<typeof findOwnKey> {
  await find(context.db, embedKeys, id, { lock: true });
  return findOwnKey(context, id);
}

export const getWebhook: Handler<typeof calls.getWebhook> = async (context) => {
  const { id } = await findOwnKey(context, context.input.keyId);
  const [webhook = null] = await webhooksOf(context, id);
  return { webhook };
};

export const saveWebhook: Handler<typeof calls.saveWebhook> = async (context) => {
  const { db, unscoped, caller, input, settings, now } = context;
  const { keyId, url, base } = input;
  const key = await lockOwnKey(context, keyId);
  if (!admissionOf(new URL(url), settings.webhookHosts))
    throw Refusal.ofField('url', 'not_allowed');
  const open = eventsOpenTo(caller, key.abilities);
  const excess = input.events.findIndex((event) => !open.includes(event));
  if (excess >= 0) throw Refusal.ofField(`events.${excess}`, 'not_allowed');
  const [before] = await webhooksOf(context, keyId);
  if (before) checkBase(base, before);

  const events = WEBHOOK_EVENTS.filter((event) => input.events.includes(event));
  const set = { url, events, stoppedFor: null, pausedUntil: null };
  await db
    .insert(webhooks)
    .values({ ...set, keyId })
    .onConflictDoUpdate({ target: webhooks.keyId, set });
  const secret = before?.secretEnding ? null : await addSecret(unscoped, keyId, now);
  await recordKeyEvent(context, keyId, 'webhook_saved');
  return { webhook: only(await webhooksOf(context, keyId)), secret };
};

export const changeWebhookSecret: Handler<typeof calls.changeWebhookSecret> = async (context) => {
  const { unscoped, input, now } = context;
  const { id } = await lockOwnKey(context, input.keyId);
  if (!only(await webhooksOf(context, id)).secretEnding) throw new Refusal('wrong_status');
  await spend(context, LIMITS.webhookSecrets, id);
  await recordKeyEvent(context, id, 'webhook_secret');
  return { secret: await addSecret(unscoped, id, now) };
};

export const removeWebhook: Handler<typeof calls.removeWebhook> = async (context) => {
  const { id } = await lockOwnKey(context, context.input.keyId);
  if (await dropWebhook(context, id)) await recordKeyEvent(context, id, 'webhook_removed');
  return { success: true };
};
