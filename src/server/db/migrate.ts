import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { OperatorError } from '../operator-error';
import { PACKAGE_ROOT } from '../package';
import type { Database } from './database';

const FOLDER = join(PACKAGE_ROOT, 'src/server/db/migrations');

const migrations = pgTable('migrations', { name: text().primaryKey() });

/** Applies the SQL files that this database lacks, all or none, under a lock among processes. */
export async function migrate(database: Database): Promise<void> {
  const known = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  await database.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('migrations'))`);
    await tx.execute(sql`create table if not exists migrations (name text primary key)`);
    const applied = (await tx.select().from(migrations)).map(({ name }) => name);
    if (applied.some((name) => !known.includes(name))) {
      throw new OperatorError(
        'This data was written by a newer release of Edafo. Upgrade to open it.',
      );
    }
    for (const name of known.filter((file) => !applied.includes(file))) {
      const script = await readFile(join(FOLDER, name), 'utf8');
      for (const statement of script.split('--> statement-breakpoint')) {
        await tx.execute(sql.raw(statement));
      }
      await tx.insert(migrations).values({ name });
    }
  });
}
