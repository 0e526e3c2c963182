import { setTimeout as wait } from 'node:timers/promises';
import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { Database } from '../db/database';
import type { Row } from '../db/rows';
import type { mailQueue, pushQueue, webhookQueue } from '../db/schema';
import { describeFailure, log, logFailure } from '../log';
import type { Services } from '../services';
import { Postponed, Undeliverable, type Outcome } from './delivery';
import { repeat, type Stop } from './repeat';

type Queue = typeof mailQueue | typeof pushQueue | typeof webhookQueue;

const POLL_MS = 1000;
const FIRST_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 15 * 60_000;
const RENEWAL_MS = 5000;
const STOPPING_GRACE_MS = 20_000;

function nextAttemptAfter(attempts: number, now: Date): Date {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS);
  return new Date(now.getTime() + pause);
}

function dueIn(queue: Queue, now: Date): SQL | undefined {
  return and(lte(queue.nextAttemptAt, now), gt(queue.expiresAt, now));
}

/**
 * Takes the next message that is due, and books its next attempt before this one is made: a crash
 * then means a retry, and no transaction is open while another server is spoken to.
 */
async function claimNext(
  { database, clock }: Services,
  queue: Queue,
  lane?: SQL,
): Promise<Row<Queue> | null> {
  for (;;) {
    const now = clock();
    const [due] = await database
      .select({ id: queue.id, attempts: queue.attempts })
      .from(queue)
      .where(and(dueIn(queue, now), lane))
      .orderBy(queue.nextAttemptAt)
      .limit(1);
    if (!due) return null;
    const attempts = due.attempts + 1;
    // Of two processes that saw it, only one finds the count unchanged.
    const [claimed] = await database
      .update(queue)
      .set({ attempts, nextAttemptAt: nextAttemptAfter(attempts, now) })
      .where(and(eq(queue.id, due.id), eq(queue.attempts, due.attempts)))
      .returning();
    if (claimed) return claimed;
  }
}

/**
 * Delivers what waits in a queue, until it is stopped. A message is retried until it expires,
 * unless `carry` finds it undeliverable. A queue that has lanes delivers in all of them at once.
 */
export function startCourier<Q extends Queue>(
  services: Services,
  name: string,
  queue: Q,
  carry: (message: Row<Q>) => Promise<unknown>,
  onOutcome?: (database: Database, message: Row<Q>, outcome: Outcome) => Promise<void>,
): Stop {
  const { database } = services;
  const table: Queue = queue;

  /** A mail server may take minutes to acknowledge. Until then, no other process must try. */
  async function carryClaimed(message: Row<Queue>): Promise<void> {
    const stopRenewing = repeat(`${name} claim`, RENEWAL_MS, async () => {
      const nextAttemptAt = nextAttemptAfter(message.attempts, services.clock());
      await database.update(table).set({ nextAttemptAt }).where(eq(table.id, message.id));
    });
    await carry(message).finally(stopRenewing);
  }

  async function attempt(message: Row<Queue>): Promise<Outcome> {
    try {
      await carryClaimed(message);
      return 'sent';
    } catch (error) {
      const cause = describeFailure(error);
      const isFinal = error instanceof Undeliverable;
      log('error', `${name} not sent`, { cause, attempt: message.attempts, isFinal });
      if (isFinal) return 'failed';
      const nextAttemptAt = error instanceof Postponed ? error.until : undefined;
      await database
        .update(table)
        .set({ lastError: cause, nextAttemptAt })
        .where(eq(table.id, message.id));
      return 'delayed';
    }
  }

  async function deliver(message: Row<Queue>): Promise<void> {
    const outcome = await attempt(message);
    await onOutcome?.(database, message, outcome);
    // It may hold a secret link, so it is not kept once it is settled.
    if (outcome !== 'delayed') await database.delete(table).where(eq(table.id, message.id));
  }

  async function drain(isStopping: () => boolean, lane?: SQL): Promise<void> {
    while (!isStopping()) {
      const message = await claimNext(services, table, lane);
      if (!message) return;
      await deliver(message);
    }
  }

  const busyLanes = new Map<string, Promise<void>>();

  const stopPolling = repeat(`${name} queue`, POLL_MS, async (isStopping) => {
    if (!('lane' in table)) return drain(isStopping);
    const due = dueIn(table, services.clock());
    const lanes = await database.selectDistinct({ lane: table.lane }).from(table).where(due);
    for (const { lane } of lanes) {
      if (busyLanes.has(lane)) continue;
      const drained = drain(isStopping, eq(table.lane, lane))
        .catch((error: unknown) => logFailure(`${name} queue`, error))
        .finally(() => busyLanes.delete(lane));
      busyLanes.set(lane, drained);
    }
  });

  async function stop(): Promise<void> {
    await stopPolling();
    await Promise.all(busyLanes.values());
  }
  // A delivery that outlasts the grace is left, as after a crash, to the next process.
  return () => Promise.race([stop(), wait(STOPPING_GRACE_MS, undefined, { ref: false })]);
}
