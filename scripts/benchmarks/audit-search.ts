/** Searching an audit trail of 190,000 events, beside one of a tenth, on each engine. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../src/server/app/start';
import { readSettings } from '../../src/server/platform/settings';
import { sessionAs } from '../support/api';
import { addEvents } from '../support/many-events';
import { alternating, reportRatio, timed } from '../support/measure';
import { startPostgres } from '../support/postgres';

const ROUNDS = 15;
const SEARCHES = {
  'common: most areas': 'field',
  'one in 50: an area of every farm': 'field 17',
  'one in 50: a reason': 'torn',
  'rare: a kit': '90000000007919',
  'rare: a reason': 'armadillo',
  'rare: a client of long ago': 'quetzal',
  'rare: a user of long ago': 'xochitl',
  absent: 'zebra',
};
const ACCOUNTS = ['admin', 'general'];

interface Installation {
  /** Milliseconds. */
  search: (account: string, words: string) => Promise<number>;
  stop: () => Promise<void>;
}

/** In this process, because nothing else can reach into an embedded database to fill it. */
async function installation(engine: string, farms: number): Promise<Installation> {
  const postgres = engine === 'PostgreSQL' ? await startPostgres() : null;
  const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
  const env = { PORT: '0', EDAFO_TILES: 'none', EDAFO_PUSH_SERVICES: 'none', EDAFO_DATA: folder };
  const server = await startServer(readSettings('demo', { ...env, DATABASE_URL: postgres?.url }));
  await addEvents(server.services.database, farms);
  const sessions = await Promise.all(ACCOUNTS.map((account) => sessionAs(server.url, account)));
  return {
    async search(account, search) {
      const session = sessions[ACCOUNTS.indexOf(account)];
      const [reply, milliseconds] = await timed(async () =>
        session?.post<{ events: [] }>('admin/audit', { search }),
      );
      const isEmpty = reply?.events.length === 0;
      if (isEmpty !== (search === SEARCHES.absent)) throw new Error(`Wrong matches for ${search}`);
      return milliseconds;
    },
    async stop() {
      await server.close().finally(postgres?.stop);
      rmSync(folder, { recursive: true });
    },
  };
}

for (const engine of ['PostgreSQL', 'embedded']) {
  const [whole, tenth] = [await installation(engine, 190), await installation(engine, 19)];
  try {
    for (const account of ACCOUNTS) {
      console.log(`  ${engine}, as ${account}, beside a tenth of the events`);
      for (const [label, words] of Object.entries(SEARCHES)) {
        const times = await alternating(
          () => whole.search(account, words),
          () => tenth.search(account, words),
          ROUNDS,
        );
        reportRatio(`  ${label}`, times, 'ms');
      }
    }
  } finally {
    await Promise.all([whole.stop(), tenth.stop()]);
  }
}
