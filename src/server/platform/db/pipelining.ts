import type { Socket } from 'node:net';
import type pg from 'pg';

export function socketOf(client: pg.PoolClient): Socket {
  return (client as unknown as pg.Client).connection.stream as Socket;
}

type Query = (...parts: unknown[]) => Promise<unknown>;

/**
 * Sends all that a connection is asked in one turn of the event loop with one write. Waking
 * PostgreSQL costs more than a small query does.
 */
export function writeOncePerTurn(client: pg.PoolClient): void {
  const query = client.query.bind(client) as Query;
  (client as { query: Query }).query = (...parts) => {
    const socket = socketOf(client);
    if (!socket.writableCorked) {
      socket.cork();
      setImmediate(() => socket.uncork());
    }
    return query(...parts);
  };
}

interface Turn {
  connecting: Promise<pg.PoolClient>;
  answers: Promise<unknown>[];
}

async function release({ connecting, answers }: Turn): Promise<void> {
  const outcomes = await Promise.allSettled(answers);
  const client = await connecting.catch(() => null);
  // As the pool itself does, a connection that met an error is not used again.
  client?.release(outcomes.some(({ status }) => status === 'rejected'));
}

/**
 * The pool, for queries outside transactions. The reads of one turn share a connection, though each
 * succeeds or fails alone. A slow one holds back the rest of its turn and nothing later. A write
 * goes by itself, because it may wait for a lock.
 */
export function sharedEachTurn(pool: pg.Pool): pg.Pool {
  let current: Turn | undefined;

  function beginTurn(): Turn {
    const turn: Turn = { connecting: pool.connect(), answers: [] };
    setImmediate(() => {
      current = undefined;
      void release(turn);
    });
    return turn;
  }

  const query: Query = (...parts) => {
    const { text } = parts[0] as pg.QueryConfig;
    if (!text.startsWith('select')) return (pool.query as Query)(...parts);
    current ??= beginTurn();
    const answer = current.connecting.then((client) => (client.query as Query)(...parts));
    current.answers.push(answer);
    return answer;
  };
  return { query } as unknown as pg.Pool;
}
