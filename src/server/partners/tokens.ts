import { eq, lt } from 'drizzle-orm';
import type * as calls from '../../contract/partners/embed-access';
import type { ReplyOf } from '../../contract/toolkit';
import { PREFIX, type EmbedAbility } from '../../domain/embeds';
import { isRead, withImplied, fitsScope } from '../../domain/embed-keys';
import type { Row } from '../platform/db/rows';
import { embedKeys, embedTokens } from '../platform/db/schema';
import type { Handler, PublicContext } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import type { Caller } from '../platform/callers/caller';
import { hashSecret, newSecret } from '../platform/secrets';
import { ownerOf } from '../platform/callers/identify';
import { kindOf } from '../platform/callers/grant';
import { findOwnKey } from './keys';
import { resolveScope } from '../platform/callers/scopes';

const LIFETIME_MS = 10 * 60_000;

interface Wish {
  scope: calls.NamedScope;
  abilities?: EmbedAbility[];
  origins: string[];
  isPreview?: boolean;
}

async function issue(
  context: PublicContext,
  owner: Caller,
  key: Row<typeof embedKeys>,
  wish: Wish,
): Promise<ReplyOf<typeof calls.issueEmbedToken>> {
  const { unscoped, now } = context;
  const scope = await resolveScope(context, owner, wish.scope);
  const offered = key.abilities.filter((ability) => fitsScope(ability, kindOf(scope)));
  const excess = wish.abilities?.findIndex((ability) => !offered.includes(ability)) ?? -1;
  if (excess >= 0) throw Refusal.ofField(`abilities.${excess}`, 'not_allowed');
  const abilities = wish.abilities ? withImplied(wish.abilities) : offered.filter(isRead);
  if (abilities.length === 0) throw new Refusal('out_of_scope');

  const token = PREFIX.token + newSecret();
  const expiresAt = new Date(now.getTime() + LIFETIME_MS);
  await unscoped.delete(embedTokens).where(lt(embedTokens.expiresAt, now));
  await unscoped
    .insert(embedTokens)
    .values({ ...wish, ...scope, hash: hashSecret(token), keyId: key.id, abilities, expiresAt });
  return { token, expiresAt: expiresAt.toISOString(), abilities };
}

export const issueEmbedToken: Handler<typeof calls.issueEmbedToken, PublicContext> = async (
  context,
) => {
  const { unscoped, input, token, origin, now } = context;
  // Only a browser sends `Origin`, and a key that is in a browser is everyone's.
  if (origin !== undefined) throw new Refusal('key_misused');
  const thisKey = eq(embedKeys.hash, hashSecret(token ?? ''));
  const [key] = await unscoped
    .update(embedKeys)
    .set({ lastUsedAt: now })
    .where(thisKey)
    .returning();
  const owner = key && (await ownerOf(unscoped, key));
  if (!key || !owner) throw new Refusal('invalid_key');

  const { origins = key.origins } = input;
  if (origins.some((wanted) => !key.origins.includes(wanted)))
    throw new Refusal('origin_not_allowed');
  return issue(context, owner, key, { ...input, origins });
};

export const previewEmbed: Handler<typeof calls.previewEmbed> = async (context) => {
  const { caller, input, origin } = context;
  const key = await findOwnKey(context, input.keyId);
  const origins = origin === undefined ? [] : [origin];
  return issue(context, caller, key, { scope: input.scope, origins, isPreview: true });
};
