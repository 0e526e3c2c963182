import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { signIn } from '../support/api';
import { FIXTURE } from '../support/backups';
import { plantedArea } from '../support/field-work';
import { edafo, removedAfterwards } from '../support/installations';
import { PASSWORD } from '../support/people';

test('the first format’s backup restores through the migrations, and work goes on in it', async () => {
  const env = { EDAFO_DATA: join(removedAfterwards(), 'data') };
  expect(await edafo(['restore', FIXTURE], env)).toContain('Start it with "edafo serve"');
  const server = await startEdafo('serve', env);
  onTestFinished(() => server.stop());

  const owner = await signIn(server.url, 'owner@fixture.example', PASSWORD);
  const results = await owner.get('strain/get-results-v2/1000001');
  const [measure] = results.results_measure.measure;
  expect(measure.microbiological.threats).toMatchObject([{ name: 'Fusarium oxysporum', cq: 21.4 }]);
  expect((await fetch(results.url)).headers.get('content-type')).toBe('application/pdf');

  const { sample } = await owner.get(`samples/${measure.sample}`);
  expect(sample).toMatchObject({ name: 'La Cañada "alta"', status: 'MEASURED' });
  const photo = await (await fetch(sample.subSamples[0].subSamplePhoto)).arrayBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ width: 64, height: 48 });

  const clientId = owner.user.commercialOrganizationId;
  const { client } = await owner.post('user/get-client', { clientId });
  expect(client).toMatchObject({ areaCount: 1, hectares: sample.soilArea.areaSize });

  await plantedArea(owner, clientId, 'After the upgrade');
  const { events } = await owner.post('admin/audit', { subject: 'area' });
  expect(events.map(({ subjectName }) => subjectName)).toEqual(
    expect.arrayContaining(['After the upgrade', 'La Cañada "alta"']),
  );
});
