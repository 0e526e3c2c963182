import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { logFailure } from '../log';
import { OperatorError } from '../operator-error';
import { CASING, errorCode, type OpenDatabase } from './database';

export async function openPostgres(connectionString: string): Promise<OpenDatabase> {
  const pool = new pg.Pool({ connectionString, max: 10, connectionTimeoutMillis: 10_000 });
  // Without listeners, a dropped connection would end the process. The pool replaces it.
  pool.on('error', (error) => logFailure('database connection lost', error));
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const cause = (error instanceof Error && error.message) || errorCode(error);
    throw new OperatorError(`Cannot reach the database at DATABASE_URL: ${cause}`);
  }
  return { database: drizzle(pool, { casing: CASING }), close: () => pool.end() };
}
