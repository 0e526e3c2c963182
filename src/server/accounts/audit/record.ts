import { insertAll } from '../../platform/db/rows';
import { auditEvents } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Notes who did what, in the transaction that does it. */
export function recordEvent(context: Context, event: NewEvent): Promise<void> {
  return recordEvents(context, [event]);
}

export async function recordEvents(context: Context, events: NewEvent[]): Promise<void> {
  const { db, caller, now } = context;
  const rows = events.map((event) => ({ ...event, actorId: caller.userId, at: now }));
  await insertAll(db, auditEvents, rows);
}
