import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import type { Database } from '../db/database';
import { organizations, sessions, sessionTokens, users } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { Caller } from './caller';
import type { Services } from '../services';
import { hashSecret } from '../secrets';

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
