import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { logFailure } from '../log';
import { CASING, type Database } from './database';
import { keepPlans } from './statement';

/** Dates are read from their text. A pooler keeps these settings with the connection. */
export const SESSION_SETTINGS = "set DateStyle = 'ISO, MDY'; set TimeZone = 'UTC'";

export function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool(config);
  // Without listeners, a dropped connection would end the process. The pool replaces it.
  pool.on('error', (error) => logFailure('database connection lost', error));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Drizzle's own transaction keeps its connection for good when `begin` fails, as it does in an outage. */
function transactionOn(
  pool: pg.Pool,
  open: (client: pg.PoolClient) => Database,
): Database['transaction'] {
  const databases = new WeakMap<pg.PoolClient, Database>();
  return async (work, config) => {
    const client = await pool.connect();
    const database = databases.get(client) ?? open(client);
    databases.set(client, database);
    try {
      // Handlers lock what they change, whatever the server's default isolation is.
      return await database.transaction(work, { isolationLevel: 'read committed', ...config });
    } finally {
      client.release();
    }
  };
}

export function databaseOn(pool: pg.Pool, { mayKeepPlans }: { mayKeepPlans: boolean }): Database {
  function open(client: pg.Pool | pg.PoolClient): Database {
    const database: Database = drizzle({ client, casing: CASING });
    if (mayKeepPlans) keepPlans(database);
    return database;
  }
  const database = open(pool);
  database.transaction = transactionOn(pool, open);
  return database;
}
