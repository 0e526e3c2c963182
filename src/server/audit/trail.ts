import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/audit';
import { fullName } from '../../domain/text';
import { containing, folded, paged } from '../db/rows';
import { auditEvents, organizations, users } from '../db/schema';
import type { Handler } from '../http/handler';
import { namedRecords, namesOf } from './subjects';

/** The names are searched once, rather than once for each event. */
function mentioning(search: string): SQL | undefined {
  const { subjectId, subjectName, actorId, organizationId, reason } = auditEvents;
  const named = namedRecords((_id, name) => containing(folded(name), search));
  const ids = sql`select id from (${named}) as named`;
  return or(
    ...[subjectId, actorId, organizationId].map((column) => sql`${column} in (${ids})`),
    containing(folded(subjectName, reason), search),
  );
}

export const listAuditEvents: Handler<typeof calls.listAuditEvents> = async (context) => {
  const { db, unscoped, input, locale } = context;
  const { search, subject, from, to } = input;
  const startOf = (day: SQL): SQL => sql`(${day})::timestamp at time zone ${locale.timeZone}`;
  const query = db
    .select({
      event: auditEvents,
      actor: { name: users.name, lastName: users.lastName, role: users.role },
      clientName: organizations.name,
    })
    .from(auditEvents)
    .leftJoin(users, eq(users.id, auditEvents.actorId))
    .leftJoin(organizations, eq(organizations.id, auditEvents.organizationId))
    .where(
      and(
        subject && eq(auditEvents.subject, subject),
        from ? sql`${auditEvents.at} >= ${startOf(sql`${from}::date`)}` : undefined,
        to ? sql`${auditEvents.at} < ${startOf(sql`${to}::date + 1`)}` : undefined,
        search ? mentioning(search) : undefined,
      ),
    )
    .orderBy(desc(auditEvents.at), desc(auditEvents.position));
  const rows = await paged(query, input.page);

  const names = await namesOf(
    unscoped,
    rows.map(({ event }) => event.subjectId),
  );
  return {
    events: rows.map(({ event, actor, clientName }) => ({
      ...event,
      _id: event.id,
      at: event.at.toISOString(),
      actor: actor && { name: fullName(actor), role: actor.role },
      subjectName: event.subjectName || (names.get(event.subjectId) ?? ''),
      clientName,
      from: event.fromStatus,
      to: event.toStatus,
    })),
  };
};
