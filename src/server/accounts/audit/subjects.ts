import { and, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { AuditSubject } from '../../../domain/audit';
import { rowsOf, type Database, type Queries } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/**
 * Callers choose ids, so a deleted record's id can come back as another tenant's. Such a record has an
 * `owner`, and gives its name only to that tenant's events.
 */
type Named = [id: AnyPgColumn, name: AnyPgColumn | SQL, owner?: AnyPgColumn];

const sampleName = sql`concat_ws(' · ',
  (select ${t.areas.name} from ${t.areas} where ${eq(t.areas.id, t.samples.areaId)}),
  nullif(${t.samples.fieldName}, ''),
  (select ${t.kits.code} from ${t.kits} where ${eq(t.kits.id, t.samples.kitId)}))`;

/** What each kind of record is called. */
export const NAMES: Record<AuditSubject, Named> = {
  user: [t.users.id, sql`concat_ws(' ', ${t.users.name}, ${t.users.lastName})`],
  organization: [t.organizations.id, t.organizations.name],
  area: [t.areas.id, t.areas.name, t.areas.organizationId],
  log: [t.logEntries.id, sql`${t.logEntries.date}::text`, t.logEntries.organizationId],
  sample: [t.samples.id, sampleName, t.samples.organizationId],
  kit: [t.kits.id, t.kits.code],
  protocol: [t.protocols.id, t.protocols.name, t.protocols.organizationId],
  project: [t.projects.id, t.projects.name, t.projects.organizationId],
  package: [t.packages.id, t.packages.name],
  zone: [t.zones.id, t.zones.name, t.zones.distributorId],
  'embed key': [t.embedKeys.id, t.embedKeys.name],
  distributor: [t.distributors.id, t.distributors.name],
  laboratory: [t.laboratories.id, t.laboratories.name],
};

/** A query for the `subject`, `id`, `name` and `owner` of every record, of any tenant, that meets the condition. */
export function namedRecords(
  where: (subject: AuditSubject, ...named: Named) => SQL | undefined,
): SQL {
  const selects = Object.entries(NAMES).map(
    ([subject, [id, name, owner = sql`null::uuid`]]) =>
      sql`select ${subject}::text as subject, ${id} as id, ${name} as name, ${owner} as owner
        from ${id.table} where ${where(subject as AuditSubject, id, name)}`,
  );
  return sql.join(selects, sql` union all `);
}

/** Whether a row of `event`, a table of events, can be about a record of this owner. */
export function isOwnedBy(owner: AnyPgColumn | SQL, event: SQL): SQL {
  return sql`coalesce(${owner} = coalesce(${event}.organization_id, ${event}.distributor_id), true)`;
}

type Event = Row<typeof t.auditEvents>;
type Names = { subject: string; id: string; name: string; owner: string | null }[];

function nameIn(names: Names, event: Event): string | undefined {
  const tenant = event.organizationId ?? event.distributorId;
  return names.find(
    ({ subject, id, owner }) =>
      subject === event.subject &&
      id === event.subjectId &&
      (!owner || !tenant || owner === tenant),
  )?.name;
}

const idsOf = (events: Event[]): string[] => events.map(({ subjectId }) => subjectId);

function presentNames(unscoped: Database, ids: string[]): Promise<Names> {
  return rowsOf<Names[number]>(
    unscoped,
    namedRecords((_subject, id) => inArray(id, ids)),
  );
}

function lastRecordedNames(db: Queries, ids: string[]): Promise<Names> {
  const { subject, subjectId, subjectName, organizationId, distributorId } = t.auditEvents;
  const owner = sql<string | null>`coalesce(${organizationId}, ${distributorId})`;
  return db
    .select({ subject, id: subjectId, name: subjectName, owner })
    .from(t.auditEvents)
    .where(and(inArray(subjectId, ids), ne(subjectName, '')))
    .orderBy(desc(t.auditEvents.at), desc(t.auditEvents.position));
}

/**
 * Gives what each event's record is called, or was last called in the trail if it has been deleted.
 * The records are read unscoped, so these must be events that the caller sees.
 */
export async function namesOf(
  { db, unscoped }: Context,
  events: Event[],
): Promise<(event: Event) => string> {
  const present = await presentNames(unscoped, idsOf(events));
  const deleted = events.filter((event) => nameIn(present, event) === undefined);
  const names = [...present, ...(await lastRecordedNames(db, idsOf(deleted)))];
  return (event) => nameIn(names, event) ?? '';
}
