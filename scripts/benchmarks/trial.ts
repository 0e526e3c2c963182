/** A project of 200 zones a side and 12 rounds, on PostgreSQL. */
import { addDays } from '../../src/domain/dates';
import { circleRing, DEFAULT_CENTRE } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { seededRandom } from '../../src/domain/random';
import { sessionAs } from '../support/api';
import { median, report, timed } from '../support/measure';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

const START = '2024-01-10';
const DAYS = Array.from({ length: 13 }, (_, round) => addDays(START, 30 * round));
const TESTS = [
  'Fusarium oxysporum',
  'Verticillium dahliae',
  'Bacillus subtilis',
  'ph',
  'organicMatter',
];
const random = seededRandom(1);

function valueOf(test: string): object {
  if (test === 'ph' || test === 'organicMatter')
    return { test, unit: test === 'ph' ? '' : '%', value: Math.round(random(40, 80)) / 10 };
  return { test, unit: 'copies/g', value: Math.round(10 ** random(2, 6)) };
}

const postgres = await startPostgres();
const edafo = await scratchDemo({ DATABASE_URL: postgres.url });
try {
  const { get, post, put } = await sessionAs(edafo.url, 'manager');
  const client = (await sessionAs(edafo.url, 'owner')).user.commercialOrganizationId;
  const areas = Array.from({ length: 400 }, newId);
  const polygon = circleRing(DEFAULT_CENTRE, 140).filter((_corner, step) => step % 3 === 0);
  for (const _id of areas) await post('soilAreas/create-area', { _id, client, name: _id, polygon });
  const projectId = newId();
  await post('project/add', {
    ...{ _id: projectId, client, name: 'Benchmark', crop: 'potato' },
    ...{ projectType: 'PRODUCT_SETUP', variant: 'CONTRAST' },
    mainContrast: { name: 'Treated', cropZones: areas.slice(0, 200) },
    secondaryContrast: { name: 'Control', cropZones: areas.slice(200) },
  });
  await put('project/update-details', { projectId, samplingStartDate: START });

  for (const count of [1, TESTS.length]) {
    const values = (): object[] => TESTS.slice(count === 1 ? 0 : 1, count).map(valueOf);
    const rows = areas.flatMap((areaId) =>
      DAYS.map((date) => ({ areaId, date, values: values() })),
    );
    await post('results/import-history', { client, source: 'Benchmark', rows });
    for (const call of ['effects', 'outcome']) {
      const times: number[] = [];
      for (let run = 0; run < 9; run++)
        times.push((await timed(() => get(`project/${call}?projectId=${projectId}`)))[1]);
      report(`project/${call} with ${count} of ${TESTS.length} tests`, median(times), 'ms');
    }
  }
} finally {
  await edafo.stop();
  postgres.stop();
}
