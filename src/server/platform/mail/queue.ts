import type { Row } from '../db/rows';
import { mailQueue, type users } from '../db/schema';
import type { PublicContext } from '../http/handler';
import { composeLetter, type Wording } from './compose';

type Reader = Pick<Row<typeof users>, 'name' | 'email' | 'language'>;

/** Queues a message in the transaction that asks for it, so that neither happens without the other. */
export async function queueMail(
  { unscoped, now }: Pick<PublicContext, 'unscoped' | 'now'>,
  reader: Reader,
  wording: Wording,
  { url, expiresAt }: { url: string; expiresAt: Date },
): Promise<void> {
  const letter = await composeLetter(wording, reader, url);
  await unscoped
    .insert(mailQueue)
    .values({ ...letter, recipient: reader.email, nextAttemptAt: now, expiresAt });
}
