import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import { batchesOf } from '../../../domain/batches';
import type { Database } from './database';

const BATCH_ROWS = 5000;

/** The columns that the first row has, and the rows in batches, each as a table named `given`. */
function asTables(
  table: PgTable,
  rows: readonly object[],
): { keys: string[]; batches: Iterable<SQL> } {
  const given = Object.entries(getTableColumns(table)).filter(([key]) => rows[0] && key in rows[0]);
  const fields = given.map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  function* batches(): Generator<SQL> {
    for (const batch of batchesOf(rows, BATCH_ROWS))
      yield sql`json_to_recordset(${JSON.stringify(batch)}::text::json) as given (${sql.join(fields, sql`, `)})`;
  }
  return { keys: given.map(([key]) => key), batches: batches() };
}

const columnOf = (key: string): SQL => sql`${sql.identifier(toSnakeCase(key))}`;

/**
 * Inserts rows as JSON, which needs no parameter for each value and is many times
 * faster to build. Every row must have the same columns as the first.
 */
export async function insertMany<T extends PgTable>(
  unscoped: Database,
  table: T,
  rows: readonly T['$inferInsert'][],
): Promise<void> {
  const { keys, batches } = asTables(table, rows);
  const columns = sql.join(keys.map(columnOf), sql`, `);
  for (const given of batches)
    await unscoped.execute(sql`insert into ${table} (${columns}) select * from ${given}`);
}

/** Gives each of many rows its own values, in the same way. It checks no rights. */
export async function updateMany<T extends PgTable>(
  unscoped: Database,
  table: T,
  rows: readonly ({ id: string } & Partial<T['$inferInsert']>)[],
): Promise<void> {
  const { keys, batches } = asTables(table, rows);
  const changes = keys
    .filter((key) => key !== 'id')
    .map((key) => sql`${columnOf(key)} = given.${sql.identifier(key)}`);
  for (const given of batches) {
    await unscoped.execute(sql`update ${table} set ${sql.join(changes, sql`, `)}
      from ${given} where ${table}.id = given.id`);
  }
}
