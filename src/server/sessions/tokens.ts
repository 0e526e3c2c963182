import { createHash, randomBytes } from 'node:crypto';
import type { Queries } from '../db/database';
import { sessionTokens } from '../db/schema';

/** How long a sign-in lasts. A season's field work is often weeks from any signal. */
export const SESSION_LIFETIME_MS = 30 * 86_400_000;

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Only this is stored, so a copy of the database lets nobody in. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export async function issueToken(unscoped: Queries, sessionId: string, now: Date): Promise<string> {
  const token = newSecret();
  await unscoped
    .insert(sessionTokens)
    .values({ hash: hashSecret(token), sessionId, createdAt: now });
  return token;
}
