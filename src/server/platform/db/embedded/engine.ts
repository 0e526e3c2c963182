import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type pg from 'pg';
import { checkRoom } from '../../files/room';
import { log } from '../../log';
import { Outage } from '../../outage';
import { threadFile } from '../../thread-file';
import { createPool, SESSION_SETTINGS } from '../pool';
import type { ClusterOptions } from './pglite';
import type { ThreadRequest } from './thread';
import { ThreadSocket } from './thread-socket';

/** PGlite in a thread of its own, which comes back by itself after PostgreSQL has stopped inside it. */
export interface Engine {
  /** Its one connection, for which callers wait in turn. */
  pool: pg.Pool;
  close: () => Promise<void>;
}

const RESTART_PAUSE_MS = 2000;

let compiled: Promise<WebAssembly.Module> | undefined;

function compilePostgres(): Promise<WebAssembly.Module> {
  const file = createRequire(import.meta.url).resolve('@electric-sql/pglite/pglite.wasm');
  return (compiled ??= readFile(file).then((bytes) => WebAssembly.compile(bytes)));
}

export async function startEngine(cluster: ClusterOptions): Promise<Engine> {
  const workerData: ClusterOptions = { ...cluster, pgliteWasmModule: await compilePostgres() };
  let thread: Worker | null = null;
  let notBefore = 0;

  function start(): Worker {
    const { filename, argv } = threadFile('database-thread');
    return new Worker(filename, { argv, workerData })
      .on('error', () => (notBefore = Date.now() + RESTART_PAUSE_MS))
      .on('exit', () => (thread = null));
  }

  /** A new start replays the log, as after a crash, so every commit is still there. */
  function restart(): Worker {
    checkRoom(cluster.folder, 'records');
    if (Date.now() < notBefore) throw new Outage('The embedded database could not start');
    log('warning', 'restarting the embedded database');
    return start();
  }

  const pool = createPool({
    stream: () => new ThreadSocket(() => (thread ??= restart())),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    // Each connection continues the same session, but expects none of its statements.
    onConnect: (client) => client.query(`deallocate all; ${SESSION_SETTINGS}`),
    max: 1,
    idleTimeoutMillis: 0,
  });

  async function close(): Promise<void> {
    await pool.end();
    await new Promise((resolve) => {
      if (!thread) return resolve(null);
      thread.once('exit', resolve).postMessage('close' satisfies ThreadRequest);
    });
  }

  thread = start();
  await pool.query('select').catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { pool, close };
}
