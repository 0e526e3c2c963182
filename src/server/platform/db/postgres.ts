import type { Socket } from 'node:net';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { describeFailure, logFailure } from '../log';
import { OperatorError } from '../operator-error';
import { Outage } from '../outage';
import { CASING, type Database, type OpenDatabase } from './database';
import { keepPlans } from './statement';

const OLDEST_MAJOR = 15;

/** Less than the app waits for an answer, so that it is told why there is none. */
const SILENCE_MS = 20_000;

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      `select current_setting('server_version_num')::int / 10000 as major,
        current_setting('server_encoding') as encoding`,
    )
    .catch((error: unknown) => {
      throw new OperatorError(
        `Cannot reach the database at DATABASE_URL: ${describeFailure(error)}`,
      );
    });
  if (rows.every(({ major, encoding }) => major >= OLDEST_MAJOR && encoding === 'UTF8')) return;
  throw new OperatorError(
    `DATABASE_URL must name a UTF8 database on PostgreSQL ${OLDEST_MAJOR} or later.`,
  );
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
      return await database.transaction(work, config);
    } finally {
      client.release();
    }
  };
}

function socketOf(client: pg.PoolClient): Socket {
  return client.connection.stream as Socket;
}

/** A server that vanishes without closing its connections would hold the whole pool for many minutes. */
function dropSilentConnections(pool: pg.Pool): void {
  pool.on('acquire', (client) => {
    const socket = socketOf(client).setTimeout(SILENCE_MS);
    if (socket.listenerCount('timeout') > 0) return;
    socket.on('timeout', () => socket.destroy(new Outage('The database stopped answering')));
  });
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
}

/** A pooler such as PgBouncer greets with a process id of its own, and not with PostgreSQL's. */
async function isDirect(pool: pg.Pool): Promise<boolean> {
  const client: pg.PoolClient & { processID?: number } = await pool.connect();
  try {
    const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
    return rows[0]?.pid === client.processID;
  } finally {
    client.release();
  }
}

export async function openPostgres(connectionString: string): Promise<OpenDatabase> {
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 10_000,
    application_name: 'edafo',
  });
  // Without listeners, a dropped connection would end the process. The pool replaces it.
  pool.on('error', (error) => logFailure('database connection lost', error));
  pool.on('connect', (client) => client.on('error', () => undefined));
  await checkServer(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  // Behind a pooler, the next transaction may run on a connection that lacks a named statement.
  const mayKeepPlans = await isDirect(pool);
  function open(client: pg.Pool | pg.PoolClient): Database {
    const database: Database = drizzle({ client, casing: CASING });
    if (mayKeepPlans) keepPlans(database);
    return database;
  }
  const database = open(pool);
  database.transaction = transactionOn(pool, open);
  return { database, onServing: () => dropSilentConnections(pool), close: () => pool.end() };
}
