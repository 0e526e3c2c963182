import { eq, lt, lte } from 'drizzle-orm';
import type { Row } from '../db/rows';
import { mailQueue } from '../db/schema';
import { logFailure } from '../log';
import type { Services } from '../services';
import { carrierFor } from './carrier';

const POLL_MS = 1000;
const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/**
 * Takes the next message that is due, and books its next attempt before this one is made: a crash
 * then means a retry, and no transaction is open while the mail server is spoken to.
 */
function claimNext({ database, clock }: Services): Promise<Row<typeof mailQueue> | undefined> {
  const now = clock();
  return database.transaction(async (tx) => {
    await tx.delete(mailQueue).where(lt(mailQueue.expiresAt, now));
    const [mail] = await tx
      .select()
      .from(mailQueue)
      .where(lte(mailQueue.nextAttemptAt, now))
      .orderBy(mailQueue.nextAttemptAt)
      .limit(1)
      .for('update', { skipLocked: true });
    if (!mail) return undefined;
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** mail.attempts, LONGEST_PAUSE_MS);
    const booking = { attempts: mail.attempts + 1, nextAttemptAt: new Date(now.getTime() + pause) };
    await tx.update(mailQueue).set(booking).where(eq(mailQueue.id, mail.id));
    return mail;
  });
}

/** Delivers queued mail until the returned function is called. */
export function startCourier(services: Services): () => Promise<void> {
  const { database } = services;
  const carry = carrierFor(services.settings);
  let round: Promise<void> | null = null;

  async function deliverOne(): Promise<void> {
    const mail = await claimNext(services);
    if (!mail) return;
    const { id, recipient, subject, text, html } = mail;
    try {
      await carry(recipient, { subject, text, html });
      // The message holds a secret link, so it is not kept once sent.
      await database.delete(mailQueue).where(eq(mailQueue.id, id));
    } catch (error) {
      logFailure('mail not sent', error, { attempt: mail.attempts + 1 });
      await database
        .update(mailQueue)
        .set({ lastError: String(error) })
        .where(eq(mailQueue.id, id));
    }
  }

  const timer = setInterval(() => {
    round ??= deliverOne()
      .catch((error: unknown) => logFailure('mail queue', error))
      .finally(() => (round = null));
  }, POLL_MS);

  return async () => {
    clearInterval(timer);
    await round;
  };
}
