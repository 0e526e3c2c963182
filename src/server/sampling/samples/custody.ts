import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/sampling/custody';
import { SAMPLE_STATUSES } from '../../../domain/sample-status';
import { fullName } from '../../../domain/text';
import { find } from '../../platform/db/rows';
import { auditEvents, samples, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';

/** Events hold no values, and those recorded with no organisation stay in the laboratory. */
export const getCustody: Handler<typeof calls.getCustody> = async ({ db, input }) => {
  await find(db, samples, input.sampleId);
  const rows = await db
    .select({
      event: auditEvents,
      actor: { name: users.name, lastName: users.lastName, role: users.role },
    })
    .from(auditEvents)
    .leftJoin(users, eq(users.id, auditEvents.actorId))
    .where(and(eq(auditEvents.subject, 'sample'), eq(auditEvents.subjectId, input.sampleId)))
    .orderBy(auditEvents.position);
  return {
    events: rows.map(({ event, actor }) => ({
      at: event.at.toISOString(),
      action: event.action,
      status: SAMPLE_STATUSES.find((status) => status === event.toStatus) ?? null,
      reason: event.reason,
      actor: actor && { name: fullName(actor), role: actor.role },
    })),
  };
};
