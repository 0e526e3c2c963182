import { and, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { AuditSubject } from '../../../domain/audit';
import type { Database, Queries } from '../../platform/db/database';
import * as t from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

type Named = [id: AnyPgColumn, name: AnyPgColumn | SQL];

const sampleName = sql`concat_ws(' · ',
  (select ${t.areas.name} from ${t.areas} where ${eq(t.areas.id, t.samples.areaId)}),
  nullif(${t.samples.fieldName}, ''),
  (select ${t.kits.code} from ${t.kits} where ${eq(t.kits.id, t.samples.kitId)}))`;

/** What each kind of record is called. */
export const NAMES: Record<AuditSubject, Named> = {
  user: [t.users.id, sql`concat_ws(' ', ${t.users.name}, ${t.users.lastName})`],
  organization: [t.organizations.id, t.organizations.name],
  area: [t.areas.id, t.areas.name],
  log: [t.logEntries.id, sql`${t.logEntries.date}::text`],
  sample: [t.samples.id, sampleName],
  kit: [t.kits.id, t.kits.code],
  protocol: [t.protocols.id, t.protocols.name],
  project: [t.projects.id, t.projects.name],
  package: [t.packages.id, t.packages.name],
  zone: [t.zones.id, t.zones.name],
  'embed key': [t.embedKeys.id, t.embedKeys.name],
  distributor: [t.distributors.id, t.distributors.name],
  laboratory: [t.laboratories.id, t.laboratories.name],
};

/** A query for the `subject`, `id` and `name` of every record, of any tenant, that meets the condition. */
export function namedRecords(
  where: (subject: AuditSubject, ...named: Named) => SQL | undefined,
): SQL {
  const selects = Object.entries(NAMES).map(
    ([subject, [id, name]]) =>
      sql`select ${subject}::text as subject, ${id} as id, ${name} as name from ${id.table} where ${where(subject as AuditSubject, id, name)}`,
  );
  return sql.join(selects, sql` union all `);
}

interface Subject {
  subject: string;
  subjectId: string;
}

type Names = (Subject & { name: string })[];

/** Callers choose ids, so one can be another kind of record's too. */
function nameIn(names: Names, { subject, subjectId }: Subject): string | undefined {
  return names.find((one) => one.subject === subject && one.subjectId === subjectId)?.name;
}

const idsOf = (subjects: Subject[]): string[] => subjects.map(({ subjectId }) => subjectId);

function presentNames(unscoped: Database, ids: string[]): Promise<Names> {
  return unscoped
    .select({ subject: sql<string>`subject`, subjectId: sql<string>`id`, name: sql<string>`name` })
    .from(sql`(${namedRecords((_subject, id) => inArray(id, ids))}) as named`);
}

function lastRecordedNames(db: Queries, ids: string[]): Promise<Names> {
  const { subject, subjectId, subjectName, at, position } = t.auditEvents;
  return db
    .select({ subject, subjectId, name: subjectName })
    .from(t.auditEvents)
    .where(and(inArray(subjectId, ids), ne(subjectName, '')))
    .orderBy(desc(at), desc(position));
}

/**
 * Gives what each event's record is called, or was last called in the trail if it has been deleted.
 * The records are read unscoped, so these must be events that the caller sees.
 */
export async function namesOf(
  { db, unscoped }: Context,
  events: Subject[],
): Promise<(event: Subject) => string> {
  const present = await presentNames(unscoped, idsOf(events));
  const deleted = events.filter((event) => nameIn(present, event) === undefined);
  const names = [...present, ...(await lastRecordedNames(db, idsOf(deleted)))];
  return (event) => nameIn(names, event) ?? '';
}
