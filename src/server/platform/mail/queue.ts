import { and, eq, isNotNull } from 'drizzle-orm';
import type { Outcome } from '../background/delivery';
import type { Database } from '../db/database';
import type { Row } from '../db/rows';
import { mailQueue, passwordLinks, type users } from '../db/schema';
import type { Moment } from '../http/handler';
import { composeLetter, type Attachment, type Wording } from './compose';

type Reader = Pick<Row<typeof users>, 'name' | 'email' | 'language'>;

/** For news. A mail that carries a link to set a password lasts as long as that link. */
const LIFETIME_MS = 3 * 86_400_000;

/** Queues a message in the transaction that asks for it, so that neither happens without the other. */
export async function queueMail(
  { unscoped, now }: Moment,
  reader: Reader,
  wording: Wording,
  { url, expiresAt, hash }: { url: string; expiresAt?: Date; hash?: string },
  attachment?: Attachment,
): Promise<void> {
  const letter = await composeLetter(wording, reader, url);
  await unscoped.insert(mailQueue).values({
    ...letter,
    attachment,
    recipient: reader.email,
    nextAttemptAt: now,
    expiresAt: expiresAt ?? new Date(now.getTime() + LIFETIME_MS),
    linkHash: hash,
  });
}

/** Keeps an attempt's outcome on the link that the mail carries, where its sender can see it. */
export async function noteMailOutcome(
  database: Database,
  { linkHash }: Row<typeof mailQueue>,
  mail: Outcome,
): Promise<void> {
  if (!linkHash) return;
  // With no mail server the link was never awaiting mail, and dropping the message is no delivery.
  const awaiting = and(eq(passwordLinks.hash, linkHash), isNotNull(passwordLinks.mail));
  await database.update(passwordLinks).set({ mail }).where(awaiting);
}
