import { count, eq, getTableColumns, like, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { fold } from '../../../domain/text';
import { Refusal } from '../http/refusal';
import type { Queries } from './database';
import { statement, type Builder, type Slots } from './statement';

export type Row<T extends PgTable> = T['$inferSelect'];

/** The one row that a query must have found. Another tenant's row is as absent as no row. */
export function only<R>(rows: readonly R[]): R {
  const [row] = rows;
  if (row === undefined) throw new Refusal('not_found');
  return row;
}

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

/** Its values are named by row and column, as in `0.name`. */
const insertRows = perTable((table) =>
  statement((db, slots: Slots<Values>) => {
    const rows: Values[] = [];
    for (const [name, slot] of Object.entries(slots)) {
      const [row, column = ''] = name.split('.');
      (rows[Number(row)] ??= {})[column] = slot;
    }
    return db.insert(table).values(rows);
  }),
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

export async function updateRow<T extends Keyed>(
  db: Queries,
  table: T,
  id: string,
  changes: Partial<Omit<Row<T>, 'id'>>,
): Promise<void> {
  await updateById(table)(db, { ...changes, id });
}

/**
 * A statement about a list of ids, which is one value however long it is. A list of one is compared
 * with `=`, because PostgreSQL would find its kept plan too dear for that and make a new one each time.
 */
export function byIds<Result>(
  build: (db: Queries, among: (column: AnyPgColumn) => SQL) => Builder<Result>,
): (db: Queries, ids: string[]) => Promise<Result> {
  const run = statement((db, { one, many }: Slots<{ one?: string; many?: string[] }>) =>
    build(db, (column) => (one ? eq(column, one) : sql`${column} = any(${many})`)),
  );
  return (db, ids) => run(db, ids.length === 1 ? { one: ids[0] } : { many: ids });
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

/** Columns as `fold` would give them, for a table too small to keep a search column. */
export function folded(...columns: (AnyPgColumn | SQL)[]): SQL {
  const text = sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`;
  return sql`lower(regexp_replace(normalize(${text}, nfd), '[\\u0300-\\u036f]', '', 'g'))`;
}

/** What a person typed as a pattern for a folded column, taking `%` and `_` literally. */
export function patternOf(search: string | undefined): string | undefined {
  return search ? `%${fold(search).replace(/[\\%_]/g, '\\$&')}%` : undefined;
}

export function containing(column: AnyPgColumn | SQL, search: string | undefined): SQL | undefined {
  const pattern = patternOf(search);
  return pattern ? like(column, pattern) : undefined;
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

/** Longer lists are imports, which are too rare and too varied to keep a statement for. */
const FEW_ROWS = 50;

/** Drizzle refuses an empty list, which for children of a row is an ordinary case. */
export async function insertAll<T extends PgTable>(
  db: Queries,
  table: T,
  rows: T['$inferInsert'][],
): Promise<void> {
  if (rows.length === 0) return;
  if (rows.length > FEW_ROWS) return void (await db.insert(table).values(rows));
  const values: Values = {};
  rows.forEach((row, index) => {
    for (const [column, value] of Object.entries(row)) values[`${index}.${column}`] = value;
  });
  await insertRows(table)(db, values);
}

export function iso(instant: Date | null): string | null {
  return instant?.toISOString() ?? null;
}
