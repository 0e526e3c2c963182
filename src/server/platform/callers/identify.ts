import { eq, type SQL } from 'drizzle-orm';
import { can } from '../../../domain/abilities';
import { PREFIX, SCOPE_KINDS } from '../../../domain/embeds';
import type { Database } from '../db/database';
import type { Row } from '../db/rows';
import { embedKeys, embedTokens, publicLinks } from '../db/schema';
import { Refusal } from '../http/refusal';
import type { Services } from '../services';
import { callerOfToken, callerOfUser } from './users';
import type { Caller } from './caller';
import { hashSecret } from '../secrets';
import { callerKeyOf, type EmbedGrant } from './grant';
import { scopeAround } from './scopes';

type Key = Row<typeof embedKeys>;

/** A key lasts only while its owner may still have keys. */
export async function ownerOf(database: Database, key: Key): Promise<Caller | null> {
  const owner = key.revokedAt ? null : await callerOfUser(database, key.ownerId);
  return owner && can(owner, 'manageEmbeds') ? owner : null;
}

function inNameOf(owner: Caller, key: Key, embed: EmbedGrant): Caller {
  return { ...owner, key: callerKeyOf(key.id, embed.scope), embed };
}

async function callerOfEmbedToken({ database, clock }: Services, secret: string): Promise<Caller> {
  const [found] = await database
    .select({ token: embedTokens, key: embedKeys })
    .from(embedTokens)
    .innerJoin(embedKeys, eq(embedKeys.id, embedTokens.keyId))
    .where(eq(embedTokens.hash, hashSecret(secret)));
  // Expired tokens are deleted in time, so an unknown one reads as expired.
  if (!found) throw new Refusal('token_expired');
  const { token, key } = found;
  const { distributorId, organizationId, areaId, analysisId } = token;
  const owner = await ownerOf(database, key);
  if (!owner || !(distributorId ?? organizationId)) throw new Refusal('token_revoked');
  if (token.expiresAt <= clock()) throw new Refusal('token_expired');

  const origins = token.isPreview
    ? token.origins
    : token.origins.filter((origin) => key.origins.includes(origin));
  if (origins.length === 0 && !token.isPreview) throw new Refusal('origin_not_allowed');
  return inNameOf(owner, key, {
    scope: { distributorId, organizationId, areaId, analysisId },
    abilities: token.abilities.filter((ability) => key.abilities.includes(ability)),
    origins,
  });
}

async function callerOfPublicLink(database: Database, which: SQL): Promise<Caller | null> {
  const [link] = await database.select().from(publicLinks).where(which);
  const owner = link && !link.revokedAt ? await callerOfUser(database, link.createdBy) : null;
  if (!link || !owner || !can(owner, 'shareAreas')) return null;
  const scope = await scopeAround(database, 'area', link.areaId);
  const embed: EmbedGrant = { scope, abilities: ['results:read'], origins: [], isPublicLink: true };
  return { ...owner, key: `link:${link.id}`, embed };
}

async function callerOfLinkToken({ database }: Services, secret: string): Promise<Caller> {
  const caller = await callerOfPublicLink(database, eq(publicLinks.hash, hashSecret(secret)));
  if (!caller) throw new Refusal('token_revoked');
  return caller;
}

/** Whoever an `Authorization` header stands for: a user, an embed or a public link. */
export function callerOfBearer(services: Services, token: string): Promise<Caller | null> {
  if (token.startsWith(PREFIX.token)) return callerOfEmbedToken(services, token);
  if (token.startsWith(PREFIX.link)) return callerOfLinkToken(services, token);
  if (token.startsWith(PREFIX.key)) throw new Refusal('key_misused');
  return callerOfToken(services, token);
}

/** The caller that a signed link was made for, with the rights that they have now. */
export async function callerOfKey(database: Database, callerKey: string): Promise<Caller | null> {
  const [type, id = '', kindName, subjectId = ''] = callerKey.split(':');
  if (type === 'user') return callerOfUser(database, id);
  if (type === 'link') return callerOfPublicLink(database, eq(publicLinks.id, id));
  const kind = SCOPE_KINDS.find((known) => known === kindName);
  const [key] = await database.select().from(embedKeys).where(eq(embedKeys.id, id));
  const owner = key && (await ownerOf(database, key));
  if (!kind || !key || !owner) return null;
  const scope = await scopeAround(database, kind, subjectId);
  return inNameOf(owner, key, { scope, abilities: key.abilities, origins: [] });
}
