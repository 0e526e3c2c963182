import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { checkRoom } from '../files/room';
import { describeFailure, log } from '../log';
import { Outage } from '../outage';
import { DURABLE_START_PARAMS, DurableFS } from './durable-fs';

/** A running PGlite that comes back by itself after PostgreSQL has stopped inside it. */
export type Engine = Pick<PGlite, 'query' | 'transaction' | 'close'>;

interface Runtime {
  _PostgresMainLoopOnce: () => void;
  stackRestore: () => void;
  _PostgresSendReadyForQueryIfNecessary: () => void;
}

/** The exit status with which an ordinary SQL error returns to the main loop. */
const QUERY_FAILED = 100;
const RESTART_PAUSE_MS = 2000;

/** PGlite plans every query afresh, and trying each order of eight tables takes longer than the query. */
const START_PARAMS = [...DURABLE_START_PARAMS, '-c', 'join_collapse_limit=4'];

function isFatal(error: unknown): boolean {
  const { name, status } = Object(error) as { name?: string; status?: number };
  return name === 'RuntimeError' || (name === 'ExitStatus' && status !== QUERY_FAILED);
}

/**
 * PostgreSQL aborts when it cannot write its log. PGlite swallows that and loops for ever, so the
 * functions of that loop are made to throw instead. This relies on its internals, so a test aborts it.
 */
export function watchForAbort(client: PGlite, onAbort: () => void): void {
  const runtime = client.Module as unknown as Runtime;
  const step = runtime._PostgresMainLoopOnce;
  const refuse = (): never => {
    throw new Outage('The embedded database stopped, because it could not write to its disk');
  };
  runtime._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if (isFatal(error)) {
        runtime._PostgresMainLoopOnce = refuse;
        runtime.stackRestore = refuse;
        runtime._PostgresSendReadyForQueryIfNecessary = refuse;
        onAbort();
      }
      throw error;
    }
  };
}

export async function startEngine(folder: string): Promise<Engine> {
  let running: Promise<Engine> | null = null;
  let notBefore = 0;

  async function start(): Promise<Engine> {
    const files = new DurableFS(folder);
    function onStopped(): void {
      running = null;
      files.closeDescriptors();
    }
    try {
      const options = { fs: files, startParams: START_PARAMS, extensions: { pg_trgm } };
      const client = await PGlite.create(options);
      watchForAbort(client, onStopped);
      return client;
    } catch (error) {
      notBefore = Date.now() + RESTART_PAUSE_MS;
      onStopped();
      throw new Outage(`The embedded database could not start: ${describeFailure(error)}`);
    }
  }

  /** A new start replays the log, as after a crash, so every commit is still there. */
  async function current(): Promise<Engine> {
    if (running) return running;
    checkRoom(folder, 'records');
    if (Date.now() < notBefore) throw new Outage('The embedded database could not start');
    log('warning', 'restarting the embedded database');
    return (running = start());
  }

  await (running = start());
  return {
    query: async (...args) => (await current()).query(...args),
    transaction: async (work) => (await current()).transaction(work),
    close: async () => (await running?.catch(() => null))?.close(),
  };
}
