import { and, desc, eq } from 'drizzle-orm';
import type { PROTOCOL_NEWS } from '../../../domain/notifications';
import { seesAssignedOnly } from '../../../domain/roles';
import { recordFarmEvent, type NewEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { auditEvents } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { involvedOrManagers, peopleWho, notifyAbout } from '../news';
import type { ProtocolRow } from './protocols';

export function recordProtocol(
  context: Context,
  protocol: ProtocolRow,
  action: string,
  detail: Partial<NewEvent> = {},
): Promise<void> {
  const named = { subjectName: protocol.name, ...detail };
  return recordFarmEvent(context, 'protocol', protocol, action, named);
}

/** What was asked for when the protocol was last sent back, or null if it never was. */
export async function lastChangeRequest(db: Queries, protocolId: string): Promise<string | null> {
  const [event] = await db
    .select()
    .from(auditEvents)
    .where(and(eq(auditEvents.subjectId, protocolId), eq(auditEvents.toStatus, 'NEW')))
    .orderBy(desc(auditEvents.position))
    .limit(1);
  return event?.reason ?? null;
}

/** Tells the farm's administrators, and the staff who serve the farm or have worked on the protocol. */
export async function announceProtocol(
  context: Context,
  protocol: ProtocolRow,
  kind: (typeof PROTOCOL_NEWS)[number],
): Promise<void> {
  const { farm, staff } = await peopleWho(context, 'manageProfits', protocol.organizationId);
  const actors = await context.db
    .select({ id: auditEvents.actorId })
    .from(auditEvents)
    .where(eq(auditEvents.subjectId, protocol.id));
  const involved = involvedOrManagers(
    staff,
    (user) => seesAssignedOnly(user.role) || actors.some(({ id }) => id === user.id),
  );
  const readers = [
    ...(kind === 'needsPrice' ? [] : farm),
    ...(kind === 'presented' ? [] : involved),
  ];
  await notifyAbout(context, protocol, { kind, readers, path: `/profit-detail/${protocol.id}` });
}
