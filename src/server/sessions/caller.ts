import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import type { Actor } from '../../domain/abilities';
import type { Database } from '../db/database';
import { organizations, sessions, sessionTokens, users } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { EmbedGrant } from '../embeds/grant';
import type { Services } from '../services';
import { hashSecret } from './tokens';

/** Who is making a call. It is read afresh each time, so a changed role applies at once. */
export interface Caller extends Actor {
  /** Names the caller in idempotency keys and signed links. */
  key: string;
  userId: string;
  /** Null when the caller comes from a signed link rather than a sign-in. */
  sessionId: string | null;
  /** For a farm's user, the distributor that serves the farm. */
  distributorId: string | null;
  organizationId: string | null;
  laboratoryId: string | null;
  embed?: EmbedGrant;
}

const CALLER = {
  key: sql<string>`'user:' || ${users.id}`,
  userId: users.id,
  role: users.role,
  permissions: users.permissions,
  distributorId: sql<
    string | null
  >`coalesce(${users.distributorId}, ${organizations.distributorId})`,
  organizationId: users.organizationId,
  laboratoryId: users.laboratoryId,
};

const selectSignedIn = statement((db, { hash, now }: Slots<{ hash: string; now: Date }>) =>
  db
    .select({ ...CALLER, sessionId: sessions.id })
    .from(sessionTokens)
    .innerJoin(sessions, eq(sessions.id, sessionTokens.sessionId))
    .innerJoin(users, eq(users.id, sessions.userId))
    .leftJoin(organizations, eq(organizations.id, users.organizationId))
    .where(
      and(eq(sessionTokens.hash, hash), gt(sessions.expiresAt, now), isNull(users.deactivatedAt)),
    ),
);

export async function callerOfToken(
  { database, clock }: Pick<Services, 'database' | 'clock'>,
  token: string,
): Promise<Caller | null> {
  const [caller] = await selectSignedIn(database, { hash: hashSecret(token), now: clock() });
  return caller ?? null;
}

/** A user with the rights that they have now, for what acts in their name without a sign-in. */
export async function callerOfUser(database: Database, userId: string): Promise<Caller | null> {
  const [caller] = await database
    .select(CALLER)
    .from(users)
    .leftJoin(organizations, eq(organizations.id, users.organizationId))
    .where(and(eq(users.id, userId), isNull(users.deactivatedAt)));
  return caller ? { ...caller, sessionId: null } : null;
}
