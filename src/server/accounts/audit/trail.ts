import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/audit';
import { fullName } from '../../../domain/text';
import { paged } from '../../platform/db/paging';
import { containing, folded } from '../../platform/db/search';
import { auditEvents, organizations, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { namedRecords, namesOf } from './subjects';

/** The names are searched once, rather than once for each event. */
function matchingSearch(search: string): SQL | undefined {
  const { subject, subjectId, subjectName, actorId, organizationId, reason } = auditEvents;
  const named = namedRecords((_id, name) => containing(folded(name), search));
  const found = sql`select subject, id from (${named}) as named`;
  return or(
    sql`(${subject}, ${subjectId}) in (${found})`,
    sql`('user', ${actorId}) in (${found})`,
    sql`('organization', ${organizationId}) in (${found})`,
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
        search ? matchingSearch(search) : undefined,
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
      subjectName: event.subjectName || (names.get(`${event.subject} ${event.subjectId}`) ?? ''),
      clientName,
      from: event.fromStatus,
      to: event.toStatus,
    })),
  };
};
