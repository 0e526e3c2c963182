import { getTableColumns, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database';

const BATCH_ROWS = 5000;

/**
 * Inserts rows as JSON, which needs no parameter for each value and is many times
 * faster to build. Every row must have the same columns as the first.
 */
export async function insertMany<T extends PgTable>(
  unscoped: Database,
  table: T,
  rows: readonly T['$inferInsert'][],
): Promise<void> {
  const given = Object.entries(getTableColumns(table)).filter(([key]) => rows[0] && key in rows[0]);
  const columns = given.map(([key]) => sql.identifier(toSnakeCase(key)));
  const fields = given.map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    const json = JSON.stringify(rows.slice(start, start + BATCH_ROWS));
    await unscoped.execute(sql`insert into ${table} (${sql.join(columns, sql`, `)})
      select * from json_to_recordset(${json}::text::json) as given (${sql.join(fields, sql`, `)})`);
  }
}
