import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/accounts/audit';
import { fullName } from '../../../domain/text';
import { paged } from '../../platform/db/paging';
import { auditEvents, organizations, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { NEWEST_FIRST, searchEvents } from './search';
import { namesOf } from './subjects';

export const listAuditEvents: Handler<typeof calls.listAuditEvents> = async (context) => {
  const { db, input, locale } = context;
  const { search, subject, from, to } = input;
  const startOf = (day: SQL): SQL => sql`(${day})::timestamp at time zone ${locale.timeZone}`;
  const filter = and(
    subject && eq(auditEvents.subject, subject),
    from ? sql`${auditEvents.at} >= ${startOf(sql`${from}::date`)}` : undefined,
    to ? sql`${auditEvents.at} < ${startOf(sql`${to}::date + 1`)}` : undefined,
  );
  const found = search ? await searchEvents(db, search, filter, input.page) : null;
  const query = db
    .select({
      event: auditEvents,
      actor: { name: users.name, lastName: users.lastName, role: users.role },
      clientName: organizations.name,
    })
    .from(auditEvents)
    .leftJoin(users, eq(users.id, auditEvents.actorId))
    .leftJoin(organizations, eq(organizations.id, auditEvents.organizationId))
    .where(found ? inArray(auditEvents.id, found) : filter)
    .orderBy(...NEWEST_FIRST);
  const rows = await (found ? query : paged(query, input.page));

  const nameOf = await namesOf(
    context,
    rows.map(({ event }) => event),
  );
  return {
    events: rows.map(({ event, actor, clientName }) => ({
      ...event,
      _id: event.id,
      at: event.at.toISOString(),
      actor: actor && { name: fullName(actor), role: actor.role },
      subjectName: event.subjectName || nameOf(event),
      clientName,
      from: event.fromStatus,
      to: event.toStatus,
    })),
  };
};
