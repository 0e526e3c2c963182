import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { foreignKeysOf, tablesOf, type Column } from './catalogue';
import type { Header } from './format';

export interface Loader {
  /** Tables and columns in the archive that no migration makes: somebody's own additions. */
  foreign: string[];
  insert: (table: string, gzipped: Buffer) => Promise<void>;
  finish: () => Promise<void>;
}

async function continueSequences(tx: Database, columns: Column[]): Promise<void> {
  for (const { table, name, sequence } of columns) {
    if (!sequence) continue;
    await tx.execute(sql`select setval(${sequence}, coalesce(max(${sql.identifier(name)}), 0) + 1, false)
      from ${sql.identifier(table)}`);
  }
}

/**
 * Fills tables that have the archive's schema. Foreign keys are dropped meanwhile, so that the order
 * of tables does not matter, and putting them back checks every row. An owner may do that, whereas
 * switching them off takes a superuser.
 */
export async function startLoading(tx: Database, header: Header): Promise<Loader> {
  const tables = await tablesOf(tx);
  tables.delete('migrations');
  const foreignKeys = await foreignKeysOf(tx);
  for (const { table, name } of foreignKeys) {
    await tx.execute(
      sql`alter table ${sql.identifier(table)} drop constraint ${sql.identifier(name)}`,
    );
  }
  // A migration may have added rows, which the archive has too.
  for (const table of tables.keys()) await tx.execute(sql`delete from ${sql.identifier(table)}`);

  const foreign = Object.entries(header.tables).flatMap(([table, names]) => {
    const ours = tables.get(table)?.map(({ name }) => name);
    return ours
      ? names.filter((name) => !ours.includes(name)).map((name) => `${table}.${name}`)
      : table;
  });

  return {
    foreign,
    async insert(table, gzipped) {
      const order = header.tables[table] ?? [];
      const columns = tables.get(table)?.filter(({ name }) => order.includes(name));
      if (!columns) return;
      const names = columns.map(({ name }) => sql.identifier(name));
      const values = columns.map(({ name, type }) => `(line ->> ${order.indexOf(name)})::${type}`);
      await tx.execute(sql`insert into ${sql.identifier(table)} (${sql.join(names, sql`, `)})
        overriding system value select ${sql.raw(values.join(', '))}
        from jsonb_array_elements(${gunzipSync(gzipped).toString()}::text::jsonb) as lines (line)`);
    },
    async finish() {
      for (const { table, name, definition } of foreignKeys) {
        await tx.execute(sql`alter table ${sql.identifier(table)}
          add constraint ${sql.identifier(name)} ${sql.raw(definition)}`);
      }
      await continueSequences(tx, [...tables.values()].flat());
    },
  };
}
