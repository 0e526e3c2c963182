/** How long an ordinary call waits for the embedded database's one connection, during each long job. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AREA_BATCH } from '../../src/contract/farms/imports';
import { batchesOf, samplesAtOnce } from '../../src/domain/batches';
import { circleRing, DEFAULT_CENTRE, offset, type LatLng } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs, type Session } from '../support/api';
import { bystanderAt, reportWaits, type Waits } from '../support/bystander';
import { runEdafo, startEdafo } from '../support/edafo-process';
import { fromFields, valuesFor } from '../support/many-samples';
import { threeRuns } from '../support/measure';

const SAMPLES = 400;
const TESTS = 30;
const AREAS = 20_000;
const TEETH = 2400;

const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const settings = { EDAFO_DATA: join(folder, 'data') };
const edafo = await startEdafo('demo', settings);

function polygonOf(ring: LatLng[]): object {
  const closed = [...ring, ...ring.slice(0, 1)].map(({ lat, lng }) => [lng, lat]);
  return { type: 'MultiPolygon', coordinates: [[closed]] };
}

async function importAreas({ post }: Session, client: string): Promise<void> {
  const areas = Array.from({ length: AREAS }, (_, index) => {
    const centre = offset(DEFAULT_CENTRE, (index % 150) * 300, Math.floor(index / 150) * 300);
    const ring = circleRing(centre, 140).filter((_corner, step) => step % 3 === 0);
    return { name: `Field ${index}`, geometry: polygonOf(ring) };
  });
  for (const batch of batchesOf(areas, AREA_BATCH))
    await post('soilAreas/import', { client, areas: batch });
}

async function importResults({ post }: Session, all: object[], size: number): Promise<void> {
  for (const measurements of batchesOf(all, size))
    await post('lab/import-results', { measurements });
}

async function publish({ post }: Session, ids: string[], size: number): Promise<void> {
  for (const batch of [...batchesOf(ids, size), []]) {
    const samples = batch.map((sampleId) => ({ sampleId }));
    await post('lab/publish-batch', { samples, hasMore: batch.length > 0 });
  }
}

/** Every tooth spans the same longitudes, so each edge has to be compared with every other. */
function comb(): LatLng[] {
  const teeth = Array.from({ length: 2 * TEETH }, (_, index) =>
    offset(DEFAULT_CENTRE, index % 2 === 0 ? 100 : 2000, index * 4),
  );
  return [...teeth, offset(DEFAULT_CENTRE, 0, 8 * TEETH), DEFAULT_CENTRE];
}

async function run(): Promise<void> {
  const { url } = edafo;
  const [lab, neighbour] = [await sessionAs(url, 'lab'), await sessionAs(url, 'neighbour')];
  const client = neighbour.user.commercialOrganizationId;
  const waitsDuring = await bystanderAt(url);
  async function measure(label: string, work: () => Promise<unknown>): Promise<void> {
    reportWaits(label, await threeRuns(() => waitsDuring(work)));
  }

  async function measureResults(how: string, size: number): Promise<void> {
    const runs = await threeRuns(async () => {
      const { ids } = await fromFields(url, lab, SAMPLES);
      const measurements = await valuesFor(lab, ids, TESTS);
      return {
        importing: await waitsDuring(() => importResults(lab, measurements, size)),
        publishing: await waitsDuring(() => publish(lab, ids, size)),
      };
    });
    const each = (work: keyof (typeof runs)[number]): Waits[] => runs.map((one) => one[work]);
    reportWaits(`Importing ${SAMPLES} samples of ${TESTS} results, ${how}`, each('importing'));
    reportWaits('Publishing them', each('publishing'));
  }

  await measureResults('as the app sends them', samplesAtOnce([TESTS]));
  await measure(`An outline of ${2 * TEETH} corners in a zigzag`, () =>
    neighbour.post('soilAreas/create-area', { client, name: newId(), geometry: polygonOf(comb()) }),
  );

  await importAreas(neighbour, client);
  // Parsing the reply would hold up this process's own calls.
  await measure(`Listing ${AREAS} areas at once`, async () => {
    const response = await fetch(`${url}/api/soilAreas/get-areas-by-client`, {
      method: 'POST',
      headers: { authorization: neighbour.token },
      body: JSON.stringify({ organizationId: client }),
    });
    if (!response.ok) throw new Error(await response.text());
    await response.arrayBuffer();
  });
  await measure('A backup of all that', async () => {
    const { code, output } = await runEdafo(['backup', join(folder, `${newId()}.tar`)], settings);
    if (code !== 0) throw new Error(output);
  });
  await measureResults('in one call', SAMPLES);
}

await run().finally(async () => {
  await edafo.stop();
  rmSync(folder, { recursive: true });
});
