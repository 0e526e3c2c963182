import { gzipSync } from 'node:zlib';
import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from '../../platform/db/database';
import { appliedMigrations, refuseNewerData } from '../../platform/db/migrate';
import { installation } from '../../platform/db/schema';
import { IS_DELETED } from '../../platform/files/unused';
import { OperatorError } from '../../platform/operator-error';
import { VERSION } from '../../platform/package';
import { SIGNING_KEY } from '../installation/claim';
import { tablesOf, type Column } from './catalogue';
import { FORMAT, type Header } from './format';
import type { Spool } from './spool';

/** The spool's entries of this name hold the keys of the files to copy, one a line. */
export const FILE_KEYS = 'keys';

/**
 * Secrets that would let a backup's holder into the live installation. A restored one makes a new
 * signing key, and a password link that was still waiting to be mailed can be asked for again.
 * Without its secret a webhook is off, so a restored copy never posts to the original's partners.
 */
const LEFT_OUT: Partial<Record<string, SQL>> = {
  installation: sql`key = ${sql.raw(`'${SIGNING_KEY}'`)}`,
  mail_queue: sql`true`,
  webhook_secrets: sql`true`,
};

/** A backup that is made before an upgrade may find a schema that does not know deleted files. */
function leftOutOf(table: string, columns: Column[]): SQL {
  const knowsDeleted = table === 'files' && columns.some(({ name }) => name === 'was_given_up');
  return knowsDeleted ? IS_DELETED : (LEFT_OUT[table] ?? sql`false`);
}

const FETCH_ROWS = 250;
const BATCH_CHARACTERS = 1_000_000;

/** The `line` of each of a query's rows, in batches of about a megabyte. */
async function* batchesOf(tx: Database, query: SQL): AsyncGenerator<string[]> {
  await tx.execute(sql`declare backup no scroll cursor for ${query}`);
  let batch: string[] = [];
  let size = 0;
  for (;;) {
    const rows = await rowsOf<{ line: string }>(tx, sql.raw(`fetch ${FETCH_ROWS} from backup`));
    if (rows.length === 0) break;
    for (const { line } of rows) {
      batch.push(line);
      size += line.length;
      if (size < BATCH_CHARACTERS) continue;
      yield batch;
      [batch, size] = [[], 0];
    }
  }
  if (batch.length > 0) yield batch;
  await tx.execute(sql`close backup`);
}

async function spoolTable(
  tx: Database,
  spool: Spool,
  table: string,
  columns: Column[],
): Promise<number> {
  const texts = columns.map(({ name }) => sql`${sql.identifier(name)}::text`);
  const query = sql`select to_json(array[${sql.join(texts, sql`, `)}])::text as line
    from ${sql.identifier(table)} where not (${leftOutOf(table, columns)})`;
  let rows = 0;
  for await (const lines of batchesOf(tx, query)) {
    const bytes = gzipSync(`[\n${lines.join(',\n')}\n]\n`, { level: 3 });
    await spool.add({ name: `tables/${table}/${rows}.json.gz`, bytes });
    rows += lines.length;
  }
  return rows;
}

async function spoolFileKeys(
  tx: Database,
  spool: Spool,
  tables: Map<string, Column[]>,
): Promise<void> {
  const selects = [...tables]
    .filter(([, columns]) => columns.some(({ name }) => name === 'storage_key'))
    .map(
      ([table, columns]) =>
        sql`select storage_key from ${sql.identifier(table)} where not (${leftOutOf(table, columns)})`,
    );
  const query = sql`select distinct storage_key as line
    from (${sql.join(selects, sql` union all `)}) as stored where storage_key is not null order by 1`;
  for await (const keys of batchesOf(tx, query)) {
    await spool.add({ name: FILE_KEYS, bytes: Buffer.from(keys.join('\n')) });
  }
}

/**
 * Copies every table, as of one instant, into the spool. The embedded database can do nothing else
 * meanwhile, which is why a slow disk or pipe must not be waited for here.
 */
export function takeSnapshot(
  database: Database,
  spool: Spool,
): Promise<{ header: Header; rows: number }> {
  async function copy(tx: Database): Promise<{ header: Header; rows: number }> {
    const tables = await tablesOf(tx);
    if (!tables.delete('migrations')) {
      throw new OperatorError('That database holds no Edafo data. Check DATABASE_URL.');
    }
    const migrations = await appliedMigrations(tx);
    await refuseNewerData(migrations);
    // So that a value's text does not depend on how the server is set up.
    await tx.execute(sql`select set_config('TimeZone', 'UTC', true),
      set_config('DateStyle', 'ISO', true), set_config('extra_float_digits', '1', true)`);

    let rows = 0;
    for (const [table, columns] of tables) rows += await spoolTable(tx, spool, table, columns);
    await spoolFileKeys(tx, spool, tables);
    const facts = await tx.select().from(installation);
    const header = {
      format: FORMAT,
      version: VERSION,
      createdAt: new Date().toISOString(),
      kind: facts.find(({ key }) => key === 'kind')?.value ?? 'live',
      migrations,
      tables: Object.fromEntries(
        [...tables].map(([table, columns]) => [table, columns.map(({ name }) => name)]),
      ),
    };
    return { header, rows };
  }
  return database.transaction(copy, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}
