/** Paged areas, samples and client search on PostgreSQL, beside a bare route and a tenth of the data. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sessionAs } from '../support/api';
import { applyLoad, type Shot } from '../support/load';
import { addFarms } from '../support/many-farms';
import { alternating, report, reportRatio } from '../support/measure';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

type Farm = { id: string; name: string };

const LISTS: Record<string, [path: string, input: (farm: Farm) => object]> = {
  areas: [
    'soilAreas/get-areas-by-client-pwa-filtered',
    ({ id }) => ({ organizationId: id, page: 1 }),
  ],
  samples: ['samples/get-samples-by-status', ({ id }) => ({ client: id, status: 'ALL', page: 0 })],
  'sample summaries': ['samples/summaries', ({ id }) => ({ client: id, status: 'ALL', page: 0 })],
  // Two characters that every size of table has a page of, as when someone has begun to type.
  'client search': ['user/get-clients', () => ({ search: 'ra', page: 0 })],
};

async function installation(clients: number) {
  const postgres = await startPostgres();
  const edafo = await scratchDemo({ DATABASE_URL: postgres.url });
  const farms = await addFarms(postgres.url, clients);
  const { token } = await sessionAs(edafo.url, 'manager');
  let turn = 0;
  return {
    shot([path, input]: (typeof LISTS)[string]): Shot {
      const body = JSON.stringify(input(farms[turn++ % farms.length] as Farm));
      return { url: `${edafo.url}/api/${path}`, headers: { authorization: token }, body };
    },
    stop: () => edafo.stop().finally(postgres.stop),
  };
}

const bare = fork('scripts/support/bare-route.ts');
const [port] = (await once(bare, 'message')) as [number];
const [whole, tenth] = [await installation(1000), await installation(100)];

async function load(connections: number, next: () => Shot) {
  const result = await applyLoad({ seconds: 2, connections, next });
  if (result.failed > 0) throw new Error(`${result.failed} requests failed`);
  return result;
}

try {
  for (const [name, list] of Object.entries(LISTS)) {
    const { url, ...request } = whole.shot(list);
    const reply = await (await fetch(url, { ...request, method: 'POST' })).text();
    const still = { ...request, url: `http://127.0.0.1:${port}/${list[0]}` };
    await fetch(still.url, { method: 'PUT', body: reply });
    report(`A page of ${name}`, reply.length / 1000, 'kB');

    const rates = await alternating(
      async () => (await load(8, () => whole.shot(list))).perSecond,
      async () => (await load(8, () => still)).perSecond,
    );
    reportRatio('  requests a second, beside a bare route', rates, '');
    const latencies = await alternating(
      async () => (await load(1, () => whole.shot(list))).medianMs,
      async () => (await load(1, () => tenth.shot(list))).medianMs,
    );
    reportRatio('  latency, beside a tenth of the data', latencies, 'ms');
  }
} finally {
  bare.kill();
  await Promise.all([whole.stop(), tenth.stop()]);
}
