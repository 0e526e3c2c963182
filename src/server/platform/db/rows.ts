import { count, eq, getTableColumns, inArray, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { Refusal } from '../http/refusal';
import type { Queries } from './database';
import { statement, type Slots } from './statement';

export type Row<T extends PgTable> = T['$inferSelect'];

/** The one row that a query must have found. Another tenant's row is never found, so it gives 404. */
export function only<R>(rows: readonly R[]): R {
  const [row] = rows;
  if (row === undefined) throw new Refusal('not_found');
  return row;
}

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

type Keyed = PgTable & { id: AnyPgColumn };

type Values = Record<string, unknown>;

function perTable<Table extends PgTable, Made>(
  make: (table: Table) => Made,
): (table: Table) => Made {
  const made = new Map<Table, Made>();
  return (table) => {
    if (!made.has(table)) made.set(table, make(table));
    return made.get(table) as Made;
  };
}

const selectById = perTable((table: Keyed) =>
  statement((db, { id, lock }: Slots<{ id: string; lock?: true }>) => {
    const query = db.select().from(table).where(eq(table.id, id));
    return lock ? query.for('no key update') : query;
  }),
);

const updateById = perTable((table: Keyed) =>
  statement((db, { id, ...changes }: Slots<Values>) =>
    db.update(table).set(changes).where(eq(table.id, id)),
  ),
);

const insertOne = perTable((table) =>
  statement((db, row: Slots<Values>) => db.insert(table).values(row)),
);

/** A row by id, or a 404. With `lock`, other transactions wait to change it until this one ends. */
export async function find<T extends Keyed>(
  db: Queries,
  table: T,
  id: string,
  { lock = false } = {},
): Promise<Row<T>> {
  return only(await selectById(table)(db, { id, lock: lock || undefined })) as Row<T>;
}

/** Locks rows all at once and in one order, so that two calls about the same ones take turns. */
export function lockRows<T extends Keyed>(
  db: Queries,
  table: T,
  where: SQL | undefined,
): Promise<Row<T>[]> {
  return db.select().from<Keyed>(table).where(where).orderBy(table.id).for('no key update');
}

/** The same by id, or a 404 unless the caller sees them all. */
export async function lockAll<T extends Keyed>(
  db: Queries,
  table: T,
  ids: readonly string[],
): Promise<Row<T>[]> {
  const wanted = [...new Set(ids)];
  const locked = await lockRows(db, table, inArray(table.id, wanted));
  if (locked.length < wanted.length) throw new Refusal('not_found');
  return locked;
}

export async function updateRow<T extends Keyed>(
  db: Queries,
  table: T,
  id: string,
  changes: Partial<Omit<Row<T>, 'id'>>,
): Promise<void> {
  await updateById(table)(db, { ...changes, id });
}

/** As `updateRow`, for a caller that needs the row as it is afterwards. It gives a 404 if there is none. */
export async function changeRow<T extends Keyed>(
  db: Queries,
  table: T,
  id: string,
  changes: Partial<Omit<Row<T>, 'id'>>,
): Promise<Row<T>> {
  return only(await db.update<Keyed>(table).set(changes).where(eq(table.id, id)).returning());
}

/** Gives the new row, with what the database has filled in. */
export async function insertRow<T extends PgTable>(
  db: Queries,
  table: T,
  row: T['$inferInsert'],
): Promise<Row<T>> {
  return only(await db.insert<PgTable>(table).values(row).returning());
}

/** Drizzle refuses an empty list, which for children of a row is an ordinary case. */
export async function insertAll<T extends PgTable>(
  db: Queries,
  table: T,
  rows: T['$inferInsert'][],
): Promise<void> {
  if (rows.length > 1) await db.insert(table).values(rows);
  else if (rows[0]) await insertOne(table)(db, rows[0]);
}

/** A table's columns but for some, which a busy list would fetch and parse for nothing. */
export function columnsBut<T extends PgTable, Name extends keyof Row<T>>(
  table: T,
  ...unused: Name[]
): Omit<T['_']['columns'], Name> {
  const columns = Object.entries(getTableColumns(table));
  const used = columns.filter(([name]) => !unused.includes(name as Name));
  return Object.fromEntries(used) as Omit<T['_']['columns'], Name>;
}

export async function countOf(db: Queries, table: PgTable, where?: SQL): Promise<number> {
  return only(await db.select({ total: count() }).from(table).where(where)).total;
}

export async function hasRow(db: Queries, table: PgTable, where?: SQL): Promise<boolean> {
  const query = db.select({ found: sql`1` }).from(table);
  return (await query.where(where).limit(1)).length > 0;
}
