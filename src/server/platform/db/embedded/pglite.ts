import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { DURABLE_START_PARAMS, DurableFS } from './durable-fs';

export interface ClusterOptions {
  folder: string;
  /** Off only while a cluster is built aside, to be flushed as a whole. */
  isDurable: boolean;
  /** PostgreSQL, compiled once for every thread of the process. */
  pgliteWasmModule?: WebAssembly.Module;
}

interface Runtime {
  _PostgresMainLoopOnce: () => void;
}

/** The exit status with which an ordinary SQL error returns to the main loop. */
const QUERY_FAILED = 100;

/** Trying each order of eight tables takes PGlite longer than running the query. */
const START_PARAMS = [...DURABLE_START_PARAMS, '-c', 'join_collapse_limit=4'];

function isFatal(error: unknown): boolean {
  const { name, status } = Object(error) as { name?: string; status?: number };
  return name === 'RuntimeError' || (name === 'ExitStatus' && status !== QUERY_FAILED);
}

/**
 * PostgreSQL aborts when it cannot write its log. PGlite swallows that and loops for ever, so
 * `onAbort` must end the thread. This relies on PGlite's internals, so a test aborts it.
 */
function watchForAbort(client: PGlite, onAbort: () => never): void {
  const runtime = client.Module as unknown as Runtime;
  const step = runtime._PostgresMainLoopOnce;
  runtime._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if (isFatal(error)) onAbort();
      throw error;
    }
  };
}

export async function startPglite(
  { folder, isDurable, pgliteWasmModule }: ClusterOptions,
  onAbort: () => never,
): Promise<PGlite> {
  const storage = isDurable
    ? { fs: new DurableFS(folder), startParams: START_PARAMS }
    : { dataDir: folder };
  const client = await PGlite.create({ ...storage, pgliteWasmModule, extensions: { pg_trgm } });
  watchForAbort(client, onAbort);
  return client;
}
