/**
 * The attention table and a large export on PostgreSQL, with 100,000 areas and 5 million readings.
 * EDAFO_BENCH_CLIENTS makes it smaller than its 1,000 clients.
 */
import { ATTENTION_VIEWS } from '../../src/domain/attention';
import { sessionAs } from '../support/api';
import { addResults, AREAS_A_CLIENT, READINGS_AN_AREA } from '../support/many-results';
import { alternating, report, reportRatio, timed } from '../support/measure';
import { forgetPeak, peakMemory, residentMemory } from '../support/memory';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

const CLIENTS = Number(process.env.EDAFO_BENCH_CLIENTS ?? 1000);
const ROUNDS = 15;

const postgres = await startPostgres();
const edafo = await scratchDemo({ DATABASE_URL: postgres.url });

async function measureViews(clients: string[]): Promise<void> {
  const { post } = await sessionAs(edafo.url, 'manager');
  const timeOf = async (path: string, input: object): Promise<number> =>
    (await timed(() => post(path, input)))[1];
  let turn = 0;
  const pageOfAreas = (): Promise<number> =>
    timeOf('soilAreas/get-areas-by-client-pwa-filtered', {
      organizationId: clients[turn++ % clients.length],
    });
  async function compare(
    label: string,
    path: string,
    input: object,
    rounds = ROUNDS,
  ): Promise<void> {
    reportRatio(label, await alternating(() => timeOf(path, input), pageOfAreas, rounds), 'ms');
  }

  console.log("  Each beside a page of one client's areas:");
  for (const view of ATTENTION_VIEWS) {
    const { total } = await post<{ total: number }>('results/attention', { view });
    await compare(`The first page of ${view}, of ${total}`, 'results/attention', { view });
  }
  const filters = { test: 'Fusarium oxysporum', crop: 'potato', client: clients[0] };
  for (const [name, value] of Object.entries(filters))
    for (const view of ATTENTION_VIEWS)
      await compare(`  ${view}, by ${name}`, 'results/attention', { view, [name]: value }, 5);
  await compare('The counts of all views', 'results/attention-counts', {}, 3);
  await compare("Each client's count", 'results/attention-by-client', {}, 3);
  await compare('The choices of the filters', 'results/choices', {}, 3);
  await compare("One client's layer", 'results/layer', { client: clients[0] });
}

async function measureExport(): Promise<void> {
  const { post } = await sessionAs(edafo.url, 'advisor');
  const { url } = await post<{ url: string }>('results/export', { format: 'csv' });
  // Forgets the peak that making the demo's data reached.
  forgetPeak(edafo.pid);
  const before = residentMemory(edafo.pid);
  const [rows, milliseconds] = await timed(async () => {
    let lines = -1;
    for await (const chunk of (await fetch(url)).body as unknown as AsyncIterable<Uint8Array>)
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    return lines;
  });
  report(`Exporting ${rows} rows as CSV`, milliseconds, 'ms');
  report("  added to the server's memory", peakMemory(edafo.pid) - before, 'MB');
}

try {
  const clients = await addResults(postgres.url, CLIENTS);
  report('Areas', CLIENTS * AREAS_A_CLIENT, '');
  report('Readings', CLIENTS * AREAS_A_CLIENT * READINGS_AN_AREA, '');
  await measureViews(clients);
  await measureExport();
} finally {
  await edafo.stop().finally(postgres.stop);
}
