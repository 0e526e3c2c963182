import { and, eq, lt, ne } from 'drizzle-orm';
import type { Queries } from '../../platform/db/database';
import { sessionTokens } from '../../platform/db/schema';
import { hashSecret, newSecret } from '../../platform/secrets';

/** How long a sign-in lasts. A season's field work is often weeks from any signal. */
export const SESSION_LIFETIME_MS = 30 * 86_400_000;

/** A replaced token lasts this long at least, for a tab or a request that still has it. */
const OVERLAP_MS = 86_400_000;

export async function issueToken(unscoped: Queries, sessionId: string, now: Date): Promise<string> {
  const token = newSecret();
  await unscoped
    .insert(sessionTokens)
    .values({ hash: hashSecret(token), sessionId, createdAt: now });
  return token;
}

/** Drops a sign-in's old tokens, except the one in use: the reply with its successor may be lost. */
export async function retireTokens(
  unscoped: Queries,
  sessionId: string,
  inUse: string,
  now: Date,
): Promise<void> {
  await unscoped
    .delete(sessionTokens)
    .where(
      and(
        eq(sessionTokens.sessionId, sessionId),
        ne(sessionTokens.hash, hashSecret(inUse)),
        lt(sessionTokens.createdAt, new Date(now.getTime() - OVERLAP_MS)),
      ),
    );
}
