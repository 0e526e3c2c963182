import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';

/** One of several unrelated values that only the holder of an idempotency key can work out. */
export function derive(key: string, purpose: string): Buffer {
  return createHmac('sha256', key).update(purpose).digest();
}

export function seal(key: string, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, derive(key, 'reply'), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
}

export function unseal(key: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64url');
  const cipher = createDecipheriv(CIPHER, derive(key, 'reply'), bytes.subarray(0, 12));
  cipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([cipher.update(bytes.subarray(28)), cipher.final()]).toString();
}
