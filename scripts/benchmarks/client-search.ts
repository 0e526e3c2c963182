/** Searching 10,000 clients over HTTP, on the embedded database. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { readSettings } from '../../src/server/platform/settings';
import { startServer } from '../../src/server/app/start';
import { sessionAs } from '../support/api';
import { median, report, timed } from '../support/measure';

const CLIENTS = 10_000;
const SEARCHES = 400;
const NAMES = ['Agrícola', 'Rancho', 'Huerta', 'Granja', 'Invernaderos', 'Semillas', 'Viñedos'];

const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const server = await startServer(
  readSettings('demo', { EDAFO_DATA: folder, PORT: '0', EDAFO_TILES: 'none' }),
);
const { database } = server.services;

await database.execute(sql`
  insert into organizations (distributor_id, kind, name, search, address)
  select distributor_id, 'client', title, translate(lower(title), 'íñ', 'in'), address
  from (select * from organizations where name = 'Rancho Los Mezquites') as model,
    (select (string_to_array(${NAMES.join()}, ','))[1 + n % ${NAMES.length}::int] || ' ' || left(md5(n::text), 10) as title
     from generate_series(1, ${CLIENTS}::int) as n) as titles`);
await database.execute(sql`vacuum analyze organizations`);

const { post } = await sessionAs(server.url, 'manager');
const times: number[] = [];
for (let index = 0; index < SEARCHES; index++) {
  // In turn: a common word, a rare fragment, two letters, and something that matches nothing.
  const search = [
    NAMES[index % NAMES.length],
    (4096 + index * 97).toString(16),
    (16 + (index % 200)).toString(16),
    `zz${index}`,
  ][index % 4];
  times.push((await timed(() => post('user/get-clients', { page: 0, search })))[1]);
}
report(`Search among ${CLIENTS} clients, median of ${SEARCHES}`, median(times), 'ms');
report(
  '95th percentile',
  times.toSorted((a, b) => a - b)[Math.floor(0.95 * SEARCHES)] ?? NaN,
  'ms',
);

const plan = await database.execute(
  sql`explain select id from organizations where search like '%1a2b%'`,
);
console.log(
  `  A rare fragment uses the trigram index: ${JSON.stringify(plan).includes('organizations_search')}`,
);
await server.close();
rmSync(folder, { recursive: true });
