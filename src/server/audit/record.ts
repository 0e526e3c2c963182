import { auditEvents } from '../db/schema';
import type { Context } from '../http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Notes who did what, in the transaction that does it. */
export async function recordEvent({ db, caller, now }: Context, event: NewEvent): Promise<void> {
  await db.insert(auditEvents).values({ ...event, actorId: caller.userId, at: now });
}
