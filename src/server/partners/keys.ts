import { desc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/partners/embed-access';
import { grantableBy } from '../../domain/embed-grants';
import { PREFIX, type EmbedAbility } from '../../domain/embeds';
import { isRead, withImplied } from '../../domain/embed-keys';
import { newId } from '../../domain/ids';
import { fullName } from '../../domain/text';
import { recordEvent } from '../accounts/audit/record';
import { checkBase } from '../platform/db/revisions';
import { find, only, updateRow, type Row } from '../platform/db/rows';
import { iso } from '../../domain/dates';
import {
  embedKeys,
  users,
  webhookDeliveries,
  webhooks,
  webhookSecrets,
} from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { hashSecret, newSecret } from '../platform/secrets';

const HAS_SECRET = sql`exists (select from ${webhookSecrets} where ${webhookSecrets.keyId} = ${webhooks.keyId})`;
const WEBHOOK_STATE = sql<calls.EmbedKey['webhook']>`(
  select case when ${webhooks.stoppedFor} is null and ${HAS_SECRET} then 'on' else 'off' end
  from ${webhooks} where ${webhooks.keyId} = ${embedKeys.id})`;

async function loadKeys({ db, caller }: Context, where?: SQL): Promise<calls.EmbedKey[]> {
  const rows = await db
    .select({
      key: embedKeys,
      owner: { name: users.name, lastName: users.lastName },
      webhook: WEBHOOK_STATE,
    })
    .from(embedKeys)
    .innerJoin(users, eq(users.id, embedKeys.ownerId))
    .where(where)
    .orderBy(isNotNull(embedKeys.revokedAt), desc(embedKeys.createdAt));
  return rows.map(({ key, owner, webhook }) => ({
    ...key,
    _id: key.id,
    owner: fullName(owner),
    isOwn: key.ownerId === caller.userId,
    webhook,
    createdAt: key.createdAt.toISOString(),
    lastUsedAt: iso(key.lastUsedAt),
    revokedAt: iso(key.revokedAt),
  }));
}

export async function recordKeyEvent(context: Context, id: string, action: string): Promise<void> {
  const { organizationId, distributorId, laboratoryId } = context.caller;
  const company = { organizationId, distributorId, laboratoryId };
  await recordEvent(context, { ...company, subject: 'embed key', subjectId: id, action });
}

async function recorded(context: Context, id: string, action: string): Promise<calls.EmbedKey> {
  await recordKeyEvent(context, id, action);
  return only(await loadKeys(context, eq(embedKeys.id, id)));
}

export async function findOwnKey(
  { db, caller }: Context,
  id: string,
): Promise<Row<typeof embedKeys>> {
  const key = await find(db, embedKeys, id);
  if (key.ownerId !== caller.userId) throw new Refusal('forbidden');
  if (key.revokedAt) throw new Refusal('wrong_status');
  return key;
}

/** Deletes a key's webhook with its secrets, its log and its queue. Returns whether it had one. */
export async function dropWebhook({ db }: Context, keyId: string): Promise<boolean> {
  await db.delete(webhookDeliveries).where(eq(webhookDeliveries.keyId, keyId));
  return (await db.delete(webhooks).where(eq(webhooks.keyId, keyId)).returning()).length > 0;
}

function granted({ caller }: Context, wanted: EmbedAbility[] | undefined): EmbedAbility[] {
  const grantable = grantableBy(caller);
  const excess = wanted?.findIndex((ability) => !grantable.includes(ability)) ?? -1;
  if (excess >= 0) throw Refusal.ofField(`abilities.${excess}`, 'not_allowed');
  return wanted ? withImplied(wanted) : grantable.filter(isRead);
}

export const listEmbedKeys: Handler<typeof calls.listEmbedKeys> = async (context) => ({
  keys: await loadKeys(context),
});

export const createEmbedKey: Handler<typeof calls.createEmbedKey> = async (context) => {
  const { db, caller, input, now } = context;
  const id = input._id ?? newId();
  const secret = PREFIX.key + newSecret();
  await db.insert(embedKeys).values({
    id,
    hash: hashSecret(secret),
    ending: secret.slice(-4),
    name: input.name,
    ownerId: caller.userId,
    origins: [...new Set(input.origins)],
    abilities: granted(context, input.abilities),
    createdAt: now,
  });
  return { key: await recorded(context, id, 'created'), secret };
};

export const updateEmbedKey: Handler<typeof calls.updateEmbedKey> = async (context) => {
  const { db, input } = context;
  const key = await findOwnKey(context, input._id);
  checkBase(input.base, await find(db, embedKeys, key.id, { lock: true }));
  const abilities = input.abilities ? granted(context, input.abilities) : key.abilities;
  await updateRow(db, embedKeys, key.id, {
    name: input.name,
    origins: [...new Set(input.origins)],
    abilities,
  });
  return { key: await recorded(context, key.id, 'edited') };
};

export const revokeEmbedKey: Handler<typeof calls.revokeEmbedKey> = async (context) => {
  const { db, input, now } = context;
  const { id, revokedAt } = await find(db, embedKeys, input._id, { lock: true });
  if (revokedAt) throw new Refusal('wrong_status');
  await updateRow(db, embedKeys, id, { revokedAt: now });
  await dropWebhook(context, id);
  return { key: await recorded(context, id, 'revoked') };
};
