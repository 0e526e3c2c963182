import type pg from 'pg';

const TABLES = `select oid::regclass::text as name from pg_class
  where relkind = 'r' and relpersistence <> 't'`;

/** Trims dead rows and the log. It takes one table at a time, so that calls get their turn in between. */
export async function tidy(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(TABLES);
  for (const command of [...rows.map(({ name }) => `vacuum (analyze) ${name}`), 'checkpoint']) {
    if (pool.ending) return;
    await pool.query(command);
  }
}
