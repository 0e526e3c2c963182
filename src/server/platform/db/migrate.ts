import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { OperatorError } from '../operator-error';
import { PACKAGE_ROOT } from '../package';
import type { Database } from './database';
import { takeTurn } from './numbering';

const FOLDER = join(PACKAGE_ROOT, 'src/server/platform/db/migrations');

const migrations = pgTable('migrations', { name: text().primaryKey() });

export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
}

export async function appliedMigrations(database: Database): Promise<string[]> {
  return (await database.select().from(migrations)).map(({ name }) => name).sort();
}

export async function refuseNewerData(applied: readonly string[]): Promise<void> {
  const known = await knownMigrations();
  if (applied.every((name) => known.includes(name))) return;
  throw new OperatorError('This data was written by a newer release of Edafo. Upgrade to open it.');
}

/** Applies those of the SQL files that the database lacks, under a lock among processes. */
export async function applyMigrations(tx: Database, wanted: readonly string[]): Promise<void> {
  await takeTurn(tx, 'migrations');
  await tx.execute(sql`create table if not exists migrations (name text primary key)`);
  const applied = await appliedMigrations(tx);
  await refuseNewerData(applied);
  for (const name of wanted.filter((file) => !applied.includes(file))) {
    const script = await readFile(join(FOLDER, name), 'utf8');
    for (const statement of script.split('--> statement-breakpoint')) {
      await tx.execute(sql.raw(statement));
    }
    await tx.insert(migrations).values({ name });
  }
}

/** Brings a database up to this release, all the way or not at all. */
export async function migrate(database: Database): Promise<void> {
  const known = await knownMigrations();
  await database.transaction((tx) => applyMigrations(tx, known));
}
