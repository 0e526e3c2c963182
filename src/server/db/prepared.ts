import type pg from 'pg';

/** A list in a query makes a text for each length, so the number of texts has no natural bound. */
const MAX_STATEMENTS = 400;

type Query = (config: unknown, ...rest: unknown[]) => unknown;

/**
 * Names each statement with parameters, so that a connection parses it once and may keep its plan.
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
    if (!isPlain || !Array.isArray(values) || values.length === 0) return query(config, ...rest);
    const { text, types, rowMode } = config as pg.QueryArrayConfig;
    return query({ name: nameOf(text), text, types, rowMode }, ...rest);
  };
}
