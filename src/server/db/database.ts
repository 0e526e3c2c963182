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
  close: () => Promise<void>;
}

/** Columns are named in camel case here and in snake case in SQL. */
export const CASING = 'snake_case';

/** PostgreSQL's five-character code for a failed query, or the system's for a failed connection. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('code' in error && typeof error.code === 'string') return error.code;
  return errorCode(error.cause);
}
