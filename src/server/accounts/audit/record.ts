import type { AuditSubject } from '../../../domain/audit';
import { batchesOf } from '../../../domain/batches';
import { insertAll } from '../../platform/db/rows';
import { auditEvents } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

export type NewEvent = Omit<typeof auditEvents.$inferInsert, 'id' | 'at' | 'actorId' | 'position'>;

/** Well within the number of parameters that one query may have. */
const BATCH_ROWS = 1000;

/** An event in the life of one of a farm's records, which goes into that farm's trail. */
export function farmEvent(
  subject: AuditSubject,
  { id, organizationId }: { id: string; organizationId: string },
  action: string,
  detail: Partial<NewEvent> = {},
): NewEvent {
  return { subject, subjectId: id, organizationId, action, ...detail };
}

/** Notes who did what, in the transaction that does it. */
export function recordEvent(context: Context, event: NewEvent): Promise<void> {
  return recordEvents(context, [event]);
}

export function recordFarmEvent(
  context: Context,
  ...event: Parameters<typeof farmEvent>
): Promise<void> {
  return recordEvent(context, farmEvent(...event));
}

export async function recordEvents(context: Context, events: NewEvent[]): Promise<void> {
  const { db, caller, now } = context;
  const rows = events.map((event) => ({ ...event, actorId: caller.userId, at: now }));
  for (const batch of batchesOf(rows, BATCH_ROWS)) await insertAll(db, auditEvents, batch);
}
