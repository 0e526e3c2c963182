import type pg from 'pg';

/** A list in a query makes a text for each length, so the number of texts has no natural bound. */
const MAX_STATEMENTS = 400;

const LONG_LIST = / in \((?:\$\d+, ){30}/;

/**
 * Whether a query should be a named statement. A plan that is kept for a long list may compare each
 * row with every item, where one made for the list's values would hash them or use an index.
 */
export function isWorthKeeping(text: string, values: unknown): values is unknown[] {
  return Array.isArray(values) && values.length > 0 && !LONG_LIST.test(text);
}

type Query = (config: unknown, ...rest: unknown[]) => unknown;

/**
 * Names statements, so that a connection parses it once and may keep its plan.
 * Planning a scoped query costs more than running it.
 */
export function prepareStatements(client: pg.PoolClient): void {
  const names = new Map<string, string>();
  const query = client.query.bind(client) as Query;

  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `edafo${names.size}`);
    return names.get(text);
  }

  (client as { query: Query }).query = (config, ...rest) => {
    const [values] = rest;
    const isPlain = typeof config === 'object' && config !== null && !('submit' in config);
    if (!isPlain) return query(config, ...rest);
    const { text, types, rowMode } = config as pg.QueryArrayConfig;
    if (!isWorthKeeping(text, values)) return query(config, ...rest);
    return query({ name: nameOf(text), text, types, rowMode }, ...rest);
  };
}
