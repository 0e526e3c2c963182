import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { AuditSubject } from '../../../domain/audit';
import type { Database } from '../../platform/db/database';
import * as t from '../../platform/db/schema';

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

/**
 * Names by subject and id, with a space between: callers choose ids, so one can be another kind of
 * record's too. Unscoped, so the ids must come from events that the caller sees.
 */
export async function namesOf(unscoped: Database, ids: string[]): Promise<Map<string, string>> {
  const rows = await unscoped
    .select({ key: sql<string>`subject || ' ' || id`, name: sql<string>`name` })
    .from(sql`(${namedRecords((_subject, id) => inArray(id, ids))}) as named`);
  return new Map(rows.map(({ key, name }) => [key, name]));
}
