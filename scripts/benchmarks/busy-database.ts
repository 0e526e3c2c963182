/** How long an ordinary call waits for the embedded database's one connection, during each long job. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AREA_BATCH } from '../../src/contract/farms/imports';
import { batchesOf } from '../../src/domain/batches';
import { circleRing, DEFAULT_CENTRE, offset, type LatLng } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs, type Session } from '../support/api';
import { bystanderAt, reportWaits } from '../support/bystander';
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

  const batches = await threeRuns(async () => {
    const { ids } = await fromFields(url, lab, SAMPLES);
    const measurements = await valuesFor(lab, ids, TESTS);
    const samples = ids.map((sampleId) => ({ sampleId }));
    return {
      importing: await waitsDuring(() => lab.post('lab/import-results', { measurements })),
      publishing: await waitsDuring(() => lab.post('lab/publish-batch', { samples })),
    };
  });
  reportWaits(
    `Importing ${SAMPLES} samples of ${TESTS} results`,
    batches.map(({ importing }) => importing),
  );
  reportWaits(
    'Publishing them',
    batches.map(({ publishing }) => publishing),
  );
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
}

await run().finally(async () => {
  await edafo.stop();
  rmSync(folder, { recursive: true });
});
