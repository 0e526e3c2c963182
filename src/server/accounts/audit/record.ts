import { insertAll } from '../../platform/db/rows';
import { auditEvents } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Well within the number of parameters that one query may have. */
const BATCH_ROWS = 1000;

/** Notes who did what, in the transaction that does it. */
export function recordEvent(context: Context, event: NewEvent): Promise<void> {
  return recordEvents(context, [event]);
}

export async function recordEvents(context: Context, events: NewEvent[]): Promise<void> {
  const { db, caller, now } = context;
  const rows = events.map((event) => ({ ...event, actorId: caller.userId, at: now }));
  for (let start = 0; start < rows.length; start += BATCH_ROWS)
    await insertAll(db, auditEvents, rows.slice(start, start + BATCH_ROWS));
}
