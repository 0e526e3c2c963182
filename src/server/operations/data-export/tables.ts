import { getTableColumns, getTableName, is, sql, type SQL } from 'drizzle-orm';
import { getTableConfig, PgTable, type AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Queries } from '../../platform/db/database';
import * as t from '../../platform/db/schema';

export type Line = Record<string, unknown>;

/** What lets somebody in, and what only the server has a use for. */
const WITHHELD = new Set([
  'passwordHash',
  'storageKey',
  'embedKey',
  'unusedSince',
  'wasGivenUp',
  'search',
  'sortKey',
  'fingerprint',
  'testKey',
  'series',
  'alsoIn',
  'digestAt',
  'contactOf',
]);
const PAGE_ROWS = 500;

const ALL = Object.values<unknown>(t).filter((value) => is(value, PgTable));

function refersTo(table: PgTable, parent: PgTable): boolean {
  const { foreignKeys } = getTableConfig(table);
  return foreignKeys.some((key) => key.reference().foreignTable === parent);
}

/**
 * Everything that hangs from an organisation by foreign keys, so that a new table is exported
 * without being listed. What hangs from a user is that person's, and a `hash` marks a credential.
 */
function descendants(): PgTable[] {
  const found = new Set<PgTable>([t.organizations]);
  for (const parent of found) {
    if (parent === t.users) continue;
    const children = ALL.filter((table) => refersTo(table, parent));
    for (const child of children) if (!('hash' in getTableColumns(child))) found.add(child);
  }
  found.delete(t.favourites);
  found.delete(t.runResults);
  return [...found];
}

/** With the organisation's own tables come those that its records refer to. */
export const EXPORTED = [...descendants(), t.files, t.auditEvents, t.products].sort((a, b) =>
  getTableName(a).localeCompare(getTableName(b)),
);

export function columnsOf(table: PgTable): Record<string, AnyPgColumn> {
  const columns = Object.entries(getTableColumns(table));
  return Object.fromEntries(columns.filter(([name]) => !WITHHELD.has(name)));
}

function keyOf(table: PgTable): [string, AnyPgColumn][] {
  const composite = getTableConfig(table).primaryKeys.flatMap(({ columns }) => columns);
  return Object.entries(getTableColumns(table)).filter(
    ([, column]) => column.primary || composite.some(({ name }) => name === column.name),
  );
}

/** A table's rows a page at a time, so that neither memory nor the database is held for long. */
export async function* pagesOf(
  db: Queries,
  table: PgTable,
  columns = columnsOf(table),
): AsyncGenerator<Line[]> {
  const key = keyOf(table);
  const order = key.map(([, column]) => column);
  let after: SQL | undefined;
  for (;;) {
    const rows: Line[] = await db
      .select(columns)
      .from(table)
      .where(after)
      .orderBy(...order)
      .limit(PAGE_ROWS);
    if (rows.length > 0) yield rows;
    const last = rows[PAGE_ROWS - 1];
    if (!last) return;
    const values = key.map(([name, column]) => sql.param(last[name], column));
    after = sql`(${sql.join(order, sql`, `)}) > (${sql.join(values, sql`, `)})`;
  }
}
