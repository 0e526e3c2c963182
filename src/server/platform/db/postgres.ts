import type { Socket } from 'node:net';
import pg from 'pg';
import { describeFailure } from '../log';
import { isLocalHost } from '../loopback';
import { OperatorError } from '../operator-error';
import { Outage } from '../outage';
import type { OpenDatabase } from './database';
import { createPool, databaseOn, SESSION_SETTINGS } from './pool';

const OLDEST_MAJOR = 15;

/** Less than the app waits for an answer, so that it is told why there is none. */
const SILENCE_MS = 20_000;

/** What to do about a connection that TLS stopped, by the driver's words for it. */
const TLS_FIXES: [cause: RegExp, fix: string][] = [
  [
    /does not support SSL/,
    'Turn on TLS there. On a network that you trust, add ?sslmode=disable to DATABASE_URL instead.',
  ],
  [/altnames|cert's CN/, 'Use the host name that is in its certificate.'],
  [/certificate has expired/, "Renew the database's certificate."],
  [
    /certificate/,
    'Add ?sslrootcert=FILE to DATABASE_URL, where FILE holds the certificate of the authority that signed it.',
  ],
];

function unreachable(error: unknown): OperatorError {
  const cause = describeFailure(error);
  const fix = TLS_FIXES.find(([pattern]) => pattern.test(cause))?.[1];
  const sentences = [`Cannot reach the database at DATABASE_URL: ${cause}`, ...(fix ? [fix] : [])];
  return new OperatorError(sentences.join('. '));
}

/** Another machine is reached only over verified TLS, unless the URL or `PGSSLMODE` says otherwise. */
function tlsFor(connectionString: string): true | undefined {
  const { host } = new pg.Client({ connectionString });
  return isLocalHost(host) || process.env.PGSSLMODE ? undefined : true;
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      `select current_setting('server_version_num')::int / 10000 as major,
        current_setting('server_encoding') as encoding`,
    )
    .catch((error: unknown) => Promise.reject(unreachable(error)));
  if (rows.every(({ major, encoding }) => major >= OLDEST_MAJOR && encoding === 'UTF8')) return;
  throw new OperatorError(
    `DATABASE_URL must name a UTF8 database on PostgreSQL ${OLDEST_MAJOR} or later.`,
  );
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
  const pool = createPool({
    connectionString,
    ssl: tlsFor(connectionString),
    onConnect: (client) => client.query(SESSION_SETTINGS),
    max: 10,
    connectionTimeoutMillis: 10_000,
    application_name: 'edafo',
  });
  await checkServer(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  // Behind a pooler, the next transaction may run on a connection that lacks a named statement.
  const database = databaseOn(pool, { mayKeepPlans: await isDirect(pool) });
  return { database, onServing: () => dropSilentConnections(pool), close: () => pool.end() };
}
