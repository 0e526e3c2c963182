import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Either engine, or a transaction on one. */
export type Database = PgDatabase<PgQueryResultHKT>;

/** The query builders of a database. Raw SQL is left out, because it could not be scoped. */
export type Queries = Pick<
  Database,
  'select' | 'selectDistinctOn' | 'insert' | 'update' | 'delete'
>;

export interface OpenDatabase {
  database: Database;
  /**
   * To be called once the slow work of starting is over. Commands that cannot open the database
   * while this process holds it then reach `onCommand`.
   */
  onServing: (onCommand: (socket: Socket) => void) => void;
  close: () => Promise<void>;
}

/** Where the embedded engine keeps its files. */
export function clusterIn(dataFolder: string): string {
  return join(dataFolder, 'database');
}

/** The rows of raw SQL, which both engines give under the same name. */
export async function rowsOf<R>(database: Database, query: SQL): Promise<R[]> {
  return ((await database.execute(query)) as { rows: R[] }).rows;
}

/** Columns are named in camel case here and in snake case in SQL. */
export const CASING = 'snake_case';

/** PostgreSQL's five-character code for a failed query, or the system's for a failed connection. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('code' in error && typeof error.code === 'string') return error.code;
  return errorCode(error.cause);
}
