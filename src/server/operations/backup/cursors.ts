import { randomUUID } from 'node:crypto';
import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '../../platform/db/database';

const FETCH_ROWS = 250;
const BATCH_CHARACTERS = 1_000_000;

/** A cursor that is held outlives its transaction: the commit sets a copy of its rows aside. */
export async function declareCursor(tx: Database, query: SQL, isHeld: boolean): Promise<string> {
  const cursor = `backup_${randomUUID().replaceAll('-', '')}`;
  const hold = isHeld ? 'with hold' : '';
  await tx.execute(sql`${sql.raw(`declare ${cursor} no scroll cursor ${hold} for`)} ${query}`);
  return cursor;
}

export async function closeCursor(database: Database, cursor: string): Promise<void> {
  await database.execute(sql.raw(`close ${cursor}`));
}

/** The `line` of each of a cursor's rows, in batches of about a megabyte. */
export async function* linesOf(database: Database, cursor: string): AsyncGenerator<string[]> {
  let batch: string[] = [];
  let size = 0;
  for (;;) {
    const fetch = sql.raw(`fetch ${FETCH_ROWS} from ${cursor}`);
    const rows = await rowsOf<{ line: string }>(database, fetch);
    if (rows.length === 0) break;
    for (const { line } of rows) {
      batch.push(line);
      size += line.length;
      if (size < BATCH_CHARACTERS) continue;
      yield batch;
      [batch, size] = [[], 0];
    }
  }
  if (batch.length > 0) yield batch;
}

/** The columns of a row as PostgreSQL writes it, such as `(1,,"a ""b""")`. An empty one is null. */
export function columnsOf(row: string): (string | null)[] {
  const columns: (string | null)[] = [];
  for (let start = 1, end; start < row.length; start = end + 1) {
    if (row[start] === '"') {
      end = row.indexOf('"', start + 1) + 1;
      while (row[end] === '"') end = row.indexOf('"', end + 1) + 1;
      columns.push(row.slice(start + 1, end - 1).replace(/(["\\])\1/g, '$1'));
    } else {
      const comma = row.indexOf(',', start);
      end = comma < 0 ? row.length - 1 : comma;
      columns.push(row.slice(start, end) || null);
    }
  }
  return columns;
}
