import { createECDH, ECDH } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Queries } from '../db/database';
import { only } from '../db/rows';
import { installation } from '../db/schema';

export const PUSH_KEY = 'push_key';

const CURVE = 'prime256v1';

/** The pair that push services know this installation by. It is in the database, for every process. */
export async function vapidKeys(
  unscoped: Queries,
): Promise<{ publicKey: string; privateKey: string }> {
  const rows = await unscoped.select().from(installation).where(eq(installation.key, PUSH_KEY));
  const privateKey = only(rows).value;
  const pair = createECDH(CURVE);
  pair.setPrivateKey(privateKey, 'base64url');
  return { publicKey: pair.getPublicKey('base64url'), privateKey };
}

/** Whether a message could be encrypted for a browser with these keys. */
export function areBrowserKeys({ p256dh, auth }: { p256dh: string; auth: string }): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return false;
  }
  return point.length === 65 && Buffer.from(auth, 'base64url').length >= 16;
}
