import { sql } from 'drizzle-orm';
import { rowsOf, type Database } from '../../platform/db/database';
import { groupBy } from '../../../domain/group';

export interface Column {
  table: string;
  name: string;
  /** As SQL spells it. */
  type: string;
  /** What numbers the column, if anything does. */
  sequence: string | null;
}

export interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

/** An extension's tables are its own business. */
const OUR_TABLES = sql`select oid, relname from pg_class
  where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
  and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')`;

/** The tables that the database has now. Asking it, and not the code, makes any schema work. */
export async function tablesOf(database: Database): Promise<Map<string, Column[]>> {
  const columns = await rowsOf<Column>(
    database,
    sql`select relname as table, attname as name, format_type(atttypid, atttypmod) as type,
        pg_get_serial_sequence(ours.oid::regclass::text, attname) as sequence
      from (${OUR_TABLES}) as ours join pg_attribute on attrelid = ours.oid
      where attnum > 0 and not attisdropped and attgenerated = ''
      order by relname, attnum`,
  );
  return groupBy(columns, ({ table }) => table);
}

export function foreignKeysOf(database: Database): Promise<ForeignKey[]> {
  return rowsOf(
    database,
    sql`select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from (${OUR_TABLES}) as ours join pg_constraint on conrelid = ours.oid
      where contype = 'f'`,
  );
}
