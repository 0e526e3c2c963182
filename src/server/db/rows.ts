import { count, eq, like, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { PAGE_SIZE } from '../../contract/kit';
import { fold } from '../../domain/text';
import { Refusal } from '../http/refusal';
import type { Queries } from './database';

export type Row<T extends PgTable> = T['$inferSelect'];

/** The one row that a query must have found. Another tenant's row is as absent as no row. */
export function only<R>(rows: readonly R[]): R {
  const [row] = rows;
  if (row === undefined) throw new Refusal('not_found');
  return row;
}

/** A row by id, or a 404. With `lock`, other transactions wait to change it until this one ends. */
export async function find<T extends PgTable & { id: AnyPgColumn }>(
  db: Queries,
  table: T,
  id: string,
  { lock = false } = {},
): Promise<Row<T>> {
  const query = db
    .select()
    .from(table as PgTable)
    .where(eq(table.id, id));
  return only(await (lock ? query.for('no key update') : query)) as Row<T>;
}

export async function countOf(db: Queries, table: PgTable, where?: SQL): Promise<number> {
  return only(await db.select({ total: count() }).from(table).where(where)).total;
}

/** Columns as `fold` would give them, for a table too small to keep a search column. */
export function folded(...columns: (AnyPgColumn | SQL)[]): SQL {
  const text = sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`;
  return sql`lower(regexp_replace(normalize(${text}, nfd), '[\\u0300-\\u036f]', '', 'g'))`;
}

/** Matches a folded column against what a person typed, taking `%` and `_` literally. */
export function containing(column: AnyPgColumn | SQL, search: string | undefined): SQL | undefined {
  return search ? like(column, `%${fold(search).replace(/[\\%_]/g, '\\$&')}%`) : undefined;
}

/** Narrows an ordered query to one page, counted from 0. */
export function paged<Page>(
  query: { limit: (size: number) => { offset: (rows: number) => Page } },
  page = 0,
  size = PAGE_SIZE,
): Page {
  return query.limit(size).offset(page * size);
}

export function groupBy<R, K>(rows: readonly R[], keyOf: (row: R) => K): Map<K, R[]> {
  const groups = new Map<K, R[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}

/** Drizzle refuses an empty list, which for children of a row is an ordinary case. */
export async function insertAll<T extends PgTable>(
  db: Queries,
  table: T,
  rows: T['$inferInsert'][],
): Promise<void> {
  if (rows.length > 0) await db.insert(table).values(rows);
}

export function iso(instant: Date | null): string | null {
  return instant?.toISOString() ?? null;
}
