import { and, eq, gt, lte } from 'drizzle-orm';
import type { Row } from '../db/rows';
import type { mailQueue, pushQueue } from '../db/schema';
import { describeFailure, log } from '../log';
import type { Services } from '../services';
import { repeat, type Stop } from './repeat';

type Queue = typeof mailQueue | typeof pushQueue;

const POLL_MS = 1000;
const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Shorter than the first pause between attempts, so that two processes never send one message. */
export const DELIVERY_TIMEOUT_MS = 10_000;

/**
 * Takes the next message that is due, and books its next attempt before this one is made: a crash
 * then means a retry, and no transaction is open while another server is spoken to.
 */
async function claimNext({ database, clock }: Services, queue: Queue): Promise<Row<Queue> | null> {
  for (;;) {
    const now = clock();
    const [due] = await database
      .select({ id: queue.id, attempts: queue.attempts })
      .from(queue)
      .where(and(lte(queue.nextAttemptAt, now), gt(queue.expiresAt, now)))
      .orderBy(queue.nextAttemptAt)
      .limit(1);
    if (!due) return null;
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** due.attempts, LONGEST_PAUSE_MS);
    // Of two processes that saw it, only one finds the count unchanged.
    const [claimed] = await database
      .update(queue)
      .set({ attempts: due.attempts + 1, nextAttemptAt: new Date(now.getTime() + pause) })
      .where(and(eq(queue.id, due.id), eq(queue.attempts, due.attempts)))
      .returning();
    if (claimed) return claimed;
  }
}

/** Delivers what waits in a queue, until it is stopped. A message is retried until it expires. */
export function startCourier<Q extends Queue>(
  services: Services,
  name: string,
  queue: Q,
  carry: (message: Row<Q>) => Promise<unknown>,
): Stop {
  const { database } = services;
  const table: Queue = queue;

  async function deliver(message: Row<Queue>): Promise<void> {
    const thisOne = eq(table.id, message.id);
    try {
      await carry(message);
    } catch (error) {
      const cause = describeFailure(error);
      log('error', `${name} not sent`, { cause, attempt: message.attempts });
      await database.update(table).set({ lastError: cause }).where(thisOne);
      return;
    }
    // It may hold a secret link, so it is not kept once sent.
    await database.delete(table).where(thisOne);
  }

  return repeat(`${name} queue`, POLL_MS, async (isStopping) => {
    while (!isStopping()) {
      const message = await claimNext(services, table);
      if (!message) return;
      await deliver(message);
    }
  });
}
