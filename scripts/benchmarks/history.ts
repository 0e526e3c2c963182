/** Importing five years of results over HTTP into the embedded database, in batches as the app does. */
import { circleRing, DEFAULT_CENTRE } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { PROPERTY_CODES, propertyOf } from '../../src/domain/readings/properties';
import { sessionAs } from '../support/api';
import { report, timed } from '../support/measure';
import { forgetPeak, peakMemory } from '../support/memory';
import { scratchDemo } from '../support/scratch-demo';

const TESTS = PROPERTY_CODES.slice(0, 20);
const DAYS = [2020, 2021, 2022, 2023, 2024].flatMap((year) => [`${year}-04-01`, `${year}-10-01`]);
const AREAS_PER_CALL = 25;

function rowsOf(areaId: string, index: number): object[] {
  return DAYS.map((date, visit) => ({
    areaId,
    date,
    depth: { top: 0, bottom: 20 },
    values: TESTS.map((test, column) => ({
      test,
      unit: propertyOf(test).unit,
      value: 1 + ((index + 7 * visit + 3 * column) % 100) / 10,
    })),
  }));
}

async function measure(readings: number): Promise<void> {
  const edafo = await scratchDemo();
  try {
    const { post, user } = await sessionAs(edafo.url, 'owner');
    const client = user.commercialOrganizationId;
    const areas = Array.from({ length: readings / TESTS.length / DAYS.length }, newId);
    const polygon = circleRing(DEFAULT_CENTRE, 140).filter((_corner, step) => step % 3 === 0);
    for (const _id of areas)
      await post('soilAreas/create-area', { _id, client, name: _id, polygon });

    // Forgets the peak that making the demo's data reached.
    forgetPeak(edafo.pid);
    const history = { client, source: 'Benchmark', importId: newId() };
    const [count, milliseconds] = await timed(async () => {
      let added = 0;
      for (let start = 0; start < areas.length; start += AREAS_PER_CALL) {
        const rows = areas.slice(start, start + AREAS_PER_CALL).flatMap(rowsOf);
        added += (await post<{ count: number }>('results/import-history', { ...history, rows }))
          .count;
      }
      return added;
    });
    if (count !== readings) throw new Error(`${count} of ${readings} readings were imported`);
    report(`Importing ${readings} readings`, milliseconds, 'ms');
    report("  the server's peak memory meanwhile", peakMemory(edafo.pid), 'MB');
  } finally {
    await edafo.stop();
  }
}

await measure(50_000);
await measure(500_000);
