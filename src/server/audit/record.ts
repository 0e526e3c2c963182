import { insertAll } from '../db/rows';
import { auditEvents } from '../db/schema';
import type { Context } from '../http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Notes who did what, in the transaction that does it. */
export function recordEvent(context: Context, event: NewEvent): Promise<void> {
  return recordEvents(context, [event]);
}

export function recordEvents({ db, caller, now }: Context, events: NewEvent[]): Promise<void> {
  const rows = events.map((event) => ({ ...event, actorId: caller.userId, at: now }));
  return insertAll(db, auditEvents, rows);
}
