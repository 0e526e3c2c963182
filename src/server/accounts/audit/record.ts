import { insertAll } from '../../platform/db/rows';
import { auditEvents } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Notes who did what, in the transaction that does it. */
export function recordEvent(context: Context, event: NewEvent): Promise<void> {
  return recordEvents(context, [event]);
}

const gathered = new WeakMap<Context, NewEvent[]>();

export async function recordEvents(context: Context, events: NewEvent[]): Promise<void> {
  const { db, caller, now } = context;
  const waiting = gathered.get(context);
  if (waiting) return void waiting.push(...events);
  const rows = events.map((event) => ({ ...event, actorId: caller.userId, at: now }));
  await insertAll(db, auditEvents, rows);
}

/** Writes all the events of some work in one statement at its end. The work must not read them. */
export async function recordingTogether<Result>(
  context: Context,
  work: () => Promise<Result>,
): Promise<Result> {
  const events: NewEvent[] = [];
  gathered.set(context, events);
  const result = await work().finally(() => gathered.delete(context));
  await recordEvents(context, events);
  return result;
}
