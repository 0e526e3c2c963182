import {
  parse,
  protocol,
  type messages,
  type PGlite,
  type QueryOptions,
  type Results,
} from '@electric-sql/pglite';
import { isWorthKeeping } from './prepared';

const { serialize } = protocol;
const MAX_STATEMENTS = 200;

interface Prepared {
  name: string;
  parameterTypes: number[];
  /** Describes the rows, which a result is parsed with. */
  description: messages.BackendMessage[];
}

type Run = <Row>(text: string, values: unknown[], options?: QueryOptions) => Promise<Results<Row>>;

/**
 * Runs queries as named statements, so that the most recent ones are parsed and planned once.
 * PGlite's own `query` does both every time. The caller holds the lock that a transaction takes.
 */
function namedStatements(client: PGlite): Run {
  const recent = new Map<string, Prepared>();
  let made = 0;

  async function send(...parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    const quietly = { syncToFs: false };
    try {
      return await client.execProtocolStream(Buffer.concat(parts), quietly);
    } finally {
      await client.execProtocolStream(serialize.sync(), quietly);
    }
  }

  async function prepare(text: string): Promise<Prepared> {
    const name = `edafo${made++}`;
    const description = await send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const [oldest] = recent;
    if (oldest && recent.size >= MAX_STATEMENTS) {
      recent.delete(oldest[0]);
      await send(serialize.close({ type: 'S', name: oldest[1].name }));
    }
    return { name, description, parameterTypes: parse.parseDescribeStatementResults(description) };
  }

  function written(value: unknown, type = 0): string | null {
    if (value === null || value === undefined) return null;
    return (client.serializers[type] ?? String)(value);
  }

  return <Row>(text: string, given: unknown[], options?: QueryOptions) =>
    client.runExclusive(async () => {
      const prepared = recent.get(text) ?? (await prepare(text));
      recent.delete(text);
      recent.set(text, prepared);
      const { name, parameterTypes, description } = prepared;
      const values = given.map((value, index) => written(value, parameterTypes[index]));
      const replies = await send(serialize.bind({ statement: name, values }), serialize.execute());
      const [result] = parse.parseResults([...description, ...replies], client.parsers, options);
      return result as Results<Row>;
    });
}

/** Sends a client's queries through named statements, in transactions too. */
export function withNamedStatements(
  client: PGlite,
): Pick<PGlite, 'query' | 'transaction' | 'close'> {
  const run = namedStatements(client);
  return {
    query: (text, values, options) =>
      isWorthKeeping(text, values)
        ? client._runExclusiveTransaction(() => run(text, values, options))
        : client.query(text, values, options),
    transaction: (work) =>
      client.transaction((tx) => {
        const plain = tx.query.bind(tx);
        tx.query = (text, values, options) =>
          isWorthKeeping(text, values) && !tx.closed
            ? run(text, values, options)
            : plain(text, values, options);
        return work(tx);
      }),
    close: () => client.close(),
  };
}
