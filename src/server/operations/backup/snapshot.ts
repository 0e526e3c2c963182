import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { appliedMigrations, refuseNewerData } from '../../platform/db/migrate';
import { installation } from '../../platform/db/schema';
import { IS_DELETED } from '../../platform/files/unused';
import { OperatorError } from '../../platform/operator-error';
import { outageOf } from '../../platform/outage';
import { VERSION } from '../../platform/package';
import { SIGNING_KEY } from '../installation/claim';
import { tablesOf, type Column } from './catalogue';
import { closeCursor, columnsOf, declareCursor, linesOf } from './cursors';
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

interface Cursors {
  header: Header;
  /** By their table. */
  ofRows: Map<string, string>;
  ofFileKeys: string;
}

export interface Snapshot {
  header: Header;
  rows: number;
}

const compress = promisify(gzip);

const ONE_INSTANT = { isolationLevel: 'repeatable read', accessMode: 'read only' } as const;

/** A row is turned into text only when it is fetched, so setting it aside takes little time. */
function rowsQuery(table: string, columns: Column[]): SQL {
  const names = columns.map(({ name }) => sql.identifier(name));
  return sql`select row(${sql.join(names, sql`, `)}) as line
    from ${sql.identifier(table)} where not (${leftOutOf(table, columns)})`;
}

function fileKeysQuery(tables: Map<string, Column[]>): SQL {
  const selects = [...tables]
    .filter(([, columns]) => columns.some(({ name }) => name === 'storage_key'))
    .map(
      ([table, columns]) =>
        sql`select storage_key from ${sql.identifier(table)} where not (${leftOutOf(table, columns)})`,
    );
  return sql`select distinct storage_key as line
    from (${sql.join(selects, sql` union all `)}) as stored where storage_key is not null order by 1`;
}

async function openCursors(tx: Database, areHeld: boolean): Promise<Cursors> {
  const tables = await tablesOf(tx);
  if (!tables.delete('migrations')) {
    throw new OperatorError('That database holds no Edafo data. Check DATABASE_URL.');
  }
  const migrations = await appliedMigrations(tx);
  await refuseNewerData(migrations);
  // So that a value's text does not depend on how the server is set up.
  await tx.execute(sql`select set_config('TimeZone', 'UTC', true),
    set_config('DateStyle', 'ISO', true), set_config('extra_float_digits', '1', true)`);

  const ofRows = new Map<string, string>();
  for (const [table, columns] of tables)
    ofRows.set(table, await declareCursor(tx, rowsQuery(table, columns), areHeld));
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
  return { header, ofRows, ofFileKeys: await declareCursor(tx, fileKeysQuery(tables), areHeld) };
}

async function spoolAll(database: Database, cursors: Cursors, spool: Spool): Promise<Snapshot> {
  let total = 0;
  for (const [table, cursor] of cursors.ofRows) {
    let rows = 0;
    for await (const lines of linesOf(database, cursor)) {
      const json = lines.map((line) => JSON.stringify(columnsOf(line))).join(',\n');
      const bytes = await compress(`[\n${json}\n]\n`, { level: 3 });
      await spool.add({ name: `tables/${table}/${rows}.json.gz`, bytes });
      rows += lines.length;
    }
    total += rows;
  }
  for await (const keys of linesOf(database, cursors.ofFileKeys))
    await spool.add({ name: FILE_KEYS, bytes: Buffer.from(keys.join('\n')) });
  return { header: cursors.header, rows: total };
}

/** Copies every table, as of one instant, into the spool. It keeps a connection all the while. */
export function takeSnapshot(database: Database, spool: Spool): Promise<Snapshot> {
  return database.transaction(
    async (tx) => spoolAll(tx, await openCursors(tx, false), spool),
    ONE_INSTANT,
  );
}

/**
 * The same for the embedded database, whose one connection every call needs. A short transaction
 * sets the rows aside, and they are fetched between other calls' queries.
 */
export async function takeSnapshotInTurns(database: Database, spool: Spool): Promise<Snapshot> {
  const cursors = await database
    .transaction((tx) => openCursors(tx, true), ONE_INSTANT)
    .catch((error: unknown) => {
      if (outageOf(error) !== 'server_full') throw error;
    });
  // A disk with no room for the copy needs its backup all the more.
  if (!cursors) return takeSnapshot(database, spool);
  try {
    return await spoolAll(database, cursors, spool);
  } finally {
    for (const cursor of [...cursors.ofRows.values(), cursors.ofFileKeys])
      await closeCursor(database, cursor);
  }
}
