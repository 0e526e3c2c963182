import { randomBytes } from 'node:crypto';
import { and, desc, eq, gt, isNull, or } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import type { Database } from '../db/database';
import type { Row } from '../db/rows';
import { webhookSecrets, type webhookDeliveries } from '../db/schema';

type Secret = Row<typeof webhookSecrets>;

const OVERLAP_MS = 24 * 3_600_000;

/** The secrets that sign now: the current one first, and then those that it has replaced. */
export function secretsOf(unscoped: Database, keyId: string, now: Date): Promise<Secret[]> {
  const { expiresAt } = webhookSecrets;
  return unscoped
    .select()
    .from(webhookSecrets)
    .where(and(eq(webhookSecrets.keyId, keyId), or(isNull(expiresAt), gt(expiresAt, now))))
    .orderBy(desc(expiresAt));
}

/** The last secret goes on signing for a day, so that the receiver can change over when it likes. */
export async function addSecret(unscoped: Database, keyId: string, now: Date): Promise<string> {
  await unscoped
    .update(webhookSecrets)
    .set({ expiresAt: new Date(now.getTime() + OVERLAP_MS) })
    .where(and(eq(webhookSecrets.keyId, keyId), isNull(webhookSecrets.expiresAt)));
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  await unscoped.insert(webhookSecrets).values({ keyId, secret });
  return secret;
}

export function bodyOf({ event, createdAt, data }: Row<typeof webhookDeliveries>): string {
  return JSON.stringify({ type: event, timestamp: createdAt, data });
}

export function signedHeaders(
  secrets: Secret[],
  id: string,
  body: string,
  now: Date,
): Record<string, string> {
  const signatures = secrets.map(({ secret }) => new Webhook(secret).sign(id, now, body));
  return {
    'content-type': 'application/json',
    'user-agent': 'Edafo',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': signatures.join(' '),
  };
}
